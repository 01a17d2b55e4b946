from typing import Any

from lexicon.live import current_lexicon
from puzzles.core.commands import GameCommand
from puzzles.games.hunt.game import Hunt
from puzzles.games.hunt.solver import QU, read_tiles, solve


class Command(GameCommand):
    help = "Deal or solve Word Hunt grids."
    game = Hunt()

    def add_actions(self) -> None:
        super().add_actions()
        self.add_action("solve", self.solve).add_argument("letters", nargs="+", help="row by row")

    def solve(self, letters: list[str], **options: Any) -> None:
        """List every word in a grid of 3×3 to 6×6."""
        lexicon = current_lexicon()
        tiles = read_tiles("".join(letters), lexicon.language)
        if QU in tiles:
            self.stderr.write("QU is read as one tile.", style_func=str)
        self.report_answers(solve(tiles, lexicon))
