from typing import Any

from lexicon.live import current_lexicon
from puzzles.core.commands import GameCommand
from puzzles.hunt.game import Hunt
from puzzles.hunt.solver import read_grid, solve


class Command(GameCommand):
    help = "Deal or solve Word Hunt grids."
    game = Hunt()

    def add_actions(self) -> None:
        super().add_actions()
        self.add_action("solve", self.solve).add_argument("letters", nargs="+", help="row by row")

    def solve(self, letters: list[str], **options: Any) -> None:
        """List every word in a grid of 3×3 to 6×6."""
        self.report_answers(solve(read_grid("".join(letters)), current_lexicon()))
