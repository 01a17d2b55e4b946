"""What the games' commands share."""

from collections.abc import Sequence
from typing import Any

from django.core.management.base import CommandError

from lexicon import snapshots
from lexicon.live import current_lexicon
from puzzles.core.dealing import HIGHEST_NUMBER
from puzzles.kit import Answer, BadBoard, Game, RackGame, read_centre
from puzzles.plumbing.commands import ActionCommand, ensure_database, whole_number


class GameCommand(ActionCommand):
    game: Game[Any]

    def add_actions(self) -> None:
        deal = self.add_action("deal", self.deal)
        deal.add_argument("--mode", choices=list(self.game.modes), default=self.game.daily_mode)
        deal.add_argument("--number", type=whole_number(0, HIGHEST_NUMBER), required=True)
        deal.add_argument("--count", type=whole_number(1, HIGHEST_NUMBER), default=1)

    def handle(self, *args: Any, **options: Any) -> None:
        if snapshots.latest_revision():
            # Reviewers' decisions are about to be read, perhaps from an older release's tables.
            ensure_database()
        try:
            super().handle(*args, **options)
        except BadBoard as error:
            raise CommandError(error) from None

    def deal(self, mode: str, number: int, count: int, **options: Any) -> None:
        """Deal numbered puzzles, without storing them."""
        lexicon = current_lexicon()
        for each in range(number, number + count):
            record = {"number": each, **self.game.describe(self.game.deal(mode, each, lexicon))}
            lines = (f"{name}: {self.for_people(name, value)}" for name, value in record.items())
            self.report(record, "\n".join(lines) + "\n\n")

    def for_people(self, name: str, value: object) -> str:
        if isinstance(value, dict):
            return ", ".join(f"{key} {each}" for key, each in value.items())
        return str(value)

    def report_answers(self, answers: Sequence[Answer]) -> None:
        points = sum(answer.points for answer in answers)
        words = [
            {"word": answer.word, "points": answer.points, "familiar": answer.familiar}
            | ({"path": answer.trail} if answer.trail else {})
            for answer in answers
        ]
        is_rare = current_lexicon().is_rare
        lines = [f"{a.points:4} {a.word}{' (rare)' if is_rare(a.word) else ''}" for a in answers]
        total = f"{len(answers)} words, {points} points"
        self.report({"words": words, "points": points}, "\n".join([*lines, total]))


class RackCommand(GameCommand):
    game: RackGame[Any]

    def add_actions(self) -> None:
        super().add_actions()
        solve = self.add_action("solve", self.solve)
        solve.add_argument("letters", nargs="+", help="all of them, the centre included")
        solve.add_argument("--centre", "--center", required=True)

    def solve(self, letters: list[str], centre: str, **options: Any) -> None:
        """List every word that the letters make."""
        lexicon = current_lexicon()
        tiles = self.game.read_letters("".join(letters), lexicon.language)
        centre = read_centre(centre, tiles, lexicon.language)
        self.report_answers(self.game.solve(tiles, centre, lexicon))
