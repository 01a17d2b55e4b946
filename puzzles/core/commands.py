"""What the games' commands share."""

from collections.abc import Mapping, Sequence
from typing import Any

from django.core.management.base import CommandError

from lexicon import snapshots
from lexicon.live import current_lexicon
from puzzles.core.dealing import HIGHEST_NUMBER
from puzzles.kit import (
    Answer,
    BadBoard,
    CannotMake,
    Game,
    LeftOut,
    RackGame,
    read_centre,
    split_words,
)
from puzzles.plumbing.commands import ActionCommand, ensure_database, whole_number


def _reasons(left_out: Sequence[LeftOut]) -> list[str]:
    return [f"Left out {word}: {reason}" for word, reason in left_out]


class GameCommand(ActionCommand):
    game: Game[Any]

    def add_actions(self) -> None:
        deal = self.add_action("deal", self.deal)
        deal.add_argument("--mode", choices=list(self.game.modes), default=self.game.daily_mode)
        deal.add_argument("--number", type=whole_number(0, HIGHEST_NUMBER), required=True)
        deal.add_argument("--count", type=whole_number(1, HIGHEST_NUMBER), default=1)
        if maker := self.game.maker:
            make = self.add_action("make", self.make)
            make.add_argument("words", nargs="+", metavar="word")
            make.add_argument(
                "--attempt", type=whole_number(0, HIGHEST_NUMBER), default=0, help="another layout"
            )
            if maker.choice_title:
                make.add_argument("--choice", default="", help=maker.choice_title.lower())
            if maker.takes_final:
                make.add_argument("--final", default="", help="a word made of the others' letters")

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
            self.report(record, self._listed(record) + "\n\n")

    def make(
        self, words: list[str], attempt: int, choice: str = "", final: str = "", **options: Any
    ) -> None:
        """Make a puzzle from your own words, without storing it."""
        assert self.game.maker
        lexicon = current_lexicon()
        choice = lexicon.language.fold(choice)
        try:
            made = self.game.maker.make(
                split_words(" ".join(words)), lexicon, attempt, choice, final
            )
        except CannotMake as error:
            raise CommandError("\n".join([str(error), *_reasons(error.left_out)])) from None
        if choice not in ("", made.choice):
            keys = ", ".join(each.key for each in made.choices)
            raise CommandError(f"--choice must be one of {keys}, not {choice!r}.")
        record = {"number": attempt, **self.game.describe(made.board), "mode": made.mode}
        self.report(
            record | {"theme": made.theme, "left_out": [each._asdict() for each in made.left_out]},
            "\n".join([self._listed(record), *_reasons(made.left_out)]),
        )

    def _listed(self, record: Mapping[str, object]) -> str:
        return "\n".join(
            f"{name}: {self.for_people(name, value)}" for name, value in record.items()
        )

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
