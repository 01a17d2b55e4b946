from typing import Any

from lexicon.live import current_lexicon
from puzzles.core.commands import GameCommand
from puzzles.games.scramble import solver
from puzzles.games.scramble.game import WordScramble


class Command(GameCommand):
    help = "Deal Word Scramble puzzles, and list anagrams."
    game = WordScramble()

    def add_actions(self) -> None:
        super().add_actions()
        self.add_action("solve", self.solve).add_argument("letters", nargs="+")

    def solve(self, letters: list[str], **options: Any) -> None:
        """List the words that use all the letters."""
        lexicon = current_lexicon()
        tiles = solver.read_tiles("".join(letters), lexicon.language)
        self.report_answers(solver.solve(tiles, lexicon))

    def for_people(self, name: str, value: object) -> str:
        if isinstance(value, tuple):
            return "".join(f"\n  {self.for_people(name, each)}" for each in value)
        return super().for_people(name, value)
