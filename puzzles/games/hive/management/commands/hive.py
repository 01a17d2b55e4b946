from puzzles.core.commands import RackCommand
from puzzles.games.hive.game import Hive


class Command(RackCommand):
    help = "Deal or solve Letter Hive puzzles."
    game = Hive()
