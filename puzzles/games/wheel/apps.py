from puzzles.core import registry
from puzzles.games.wheel.game import Wheel


class WheelConfig(registry.GameConfig):
    name = "puzzles.games.wheel"
    default = True
    game = Wheel()
