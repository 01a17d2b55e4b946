from puzzles.core import registry
from puzzles.hive.game import Hive


class HiveConfig(registry.GameConfig):
    name = "puzzles.hive"
    default = True
    game = Hive()
