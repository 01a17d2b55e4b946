from puzzles.core import registry
from puzzles.games.hunt.game import Hunt


class HuntConfig(registry.GameConfig):
    name = "puzzles.games.hunt"
    default = True
    game = Hunt()
