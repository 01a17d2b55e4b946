"""What the games' commands share."""

import re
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
)
from puzzles.kit.making import by_played_form
from puzzles.kit.pasting import ListReading, WordList, read_list
from puzzles.web.commands import ActionCommand, ensure_database, whole_number


def _reasons(left_out: Sequence[LeftOut]) -> list[str]:
    return [f"Left out {word}: {reason}" for word, reason in left_out]


def _as_read(word_list: WordList) -> list[str]:
    """What the list's words alone do not show."""
    title = [f"Title: {word_list.title}"] if word_list.title else []
    entries = [
        f"Read {written} as {played}" + (f", with the clue: {clue}" if clue else "")
        for written, played, clue in word_list.entries
        if clue or written.lower() != played
    ]
    return [*title, *entries, *(f"Ignored {why}: {text}" for text, why in word_list.ignored)]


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
            make.add_argument(
                "--reading",
                choices=[reading.value for reading in ListReading],
                default=ListReading.AUTO.value,
                help="how to read the list",
            )
            make.add_argument(
                "--put-back",
                action="append",
                default=[],
                metavar="WORD",
                help="use a word that a family site leaves out",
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
        self,
        words: list[str],
        attempt: int,
        reading: str,
        put_back: list[str],
        choice: str = "",
        final: str = "",
        **options: Any,
    ) -> None:
        """Make a puzzle from your own words, without storing it."""
        assert self.game.maker
        lexicon = current_lexicon()
        choice = lexicon.language.fold(choice)
        # If any argument holds several words, each is a line. Else the shell cut one line up.
        separator = "\n" if any(re.search(r"[\s,;]\S", each) for each in words) else " "
        word_list = read_list(separator.join(words), lexicon, ListReading(reading))
        written, remarks = [entry.written for entry in word_list.entries], _as_read(word_list)
        put_back = list(by_played_form(put_back, lexicon))
        try:
            made = self.game.maker.make(written, lexicon, attempt, choice, final, put_back)
        except CannotMake as error:
            lines = [str(error), *remarks, *_reasons(error.left_out)]
            raise CommandError("\n".join(lines)) from None
        if choice not in ("", made.choice):
            keys = ", ".join(each.key for each in made.choices)
            raise CommandError(f"--choice must be one of {keys}, not {choice!r}.")
        record = {"number": attempt, **self.game.describe(made.board), "mode": made.mode}
        details = {
            "title": word_list.title,
            "entries": [each._asdict() for each in word_list.entries],
            "ignored": [each._asdict() for each in word_list.ignored],
            "theme": made.theme,
            "left_out": [each._asdict() for each in made.left_out],
        }
        lines = [self._listed(record), *remarks, *_reasons(made.left_out)]
        self.report(record | details, "\n".join(lines))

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
