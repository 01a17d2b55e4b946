from puzzles.core import registry
from puzzles.games.hive.game import Hive


class HiveConfig(registry.GameConfig):
    name = "puzzles.games.hive"
    default = True
    game = Hive()
