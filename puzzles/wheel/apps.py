from puzzles.core import registry
from puzzles.wheel.game import Wheel


class WheelConfig(registry.GameConfig):
    name = "puzzles.wheel"
    default = True
    game = Wheel()
