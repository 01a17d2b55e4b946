from puzzles.core import registry
from puzzles.hunt.game import Hunt


class HuntConfig(registry.GameConfig):
    name = "puzzles.hunt"
    default = True
    game = Hunt()
