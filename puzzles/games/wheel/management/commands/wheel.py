from puzzles.core.commands import RackCommand
from puzzles.games.wheel.game import Wheel


class Command(RackCommand):
    help = "Deal or solve Word Wheel puzzles."
    game = Wheel()
