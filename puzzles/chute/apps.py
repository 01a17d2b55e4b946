from puzzles.chute.game import Chute
from puzzles.core import registry


class ChuteConfig(registry.GameConfig):
    name = "puzzles.chute"
    default = True
    verbose_name = "Letter Chute"
    game = Chute()
