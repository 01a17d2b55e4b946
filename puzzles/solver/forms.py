from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import Any

from django import forms

from lexicon.index import Lexicon
from puzzles.core.boards import read_centre
from puzzles.core.game import Game
from puzzles.core.refusals import BadBoard
from puzzles.core.registry import games
from puzzles.hive.solver import read_hive
from puzzles.hunt.solver import read_tiles
from puzzles.solver import boards
from puzzles.wheel.solver import read_wheel

LONGEST_TEXT = 1000
LETTERS_ONLY = {"autocomplete": "off", "autocapitalize": "characters", "spellcheck": "false"}


@contextmanager
def explained() -> Iterator[None]:
    try:
        yield
    except BadBoard as error:
        raise forms.ValidationError(str(error)) from None


class BoardForm(forms.Form):
    slug: str

    def __init__(self, data: Mapping[str, Any] | None = None) -> None:
        super().__init__(data, auto_id=f"{self.slug}-%s", label_suffix="")

    @property
    def game(self) -> Game[Any]:
        return games()[self.slug]

    @property
    def fingerprint(self) -> str:
        """One letter for each tile, to compare with the boards that must not be given away."""
        return str(self.cleaned_data["letters"])

    def read(self, text: str) -> str:
        raise NotImplementedError

    def solve(self, lexicon: Lexicon) -> boards.Solved:
        raise NotImplementedError

    def clean_letters(self) -> str:
        with explained():
            return self.read(self.cleaned_data["letters"])


class GridForm(BoardForm):
    slug = "hunt"

    letters = forms.CharField(
        label="The grid, row by row",
        help_text="From 3×3 to 6×6, with any separators. Type a Qu tile as QU.",
        max_length=LONGEST_TEXT,
        widget=forms.Textarea({"rows": 4, **LETTERS_ONLY}),
    )

    @property
    def fingerprint(self) -> str:
        return "".join(tile[0] for tile in read_tiles(self.cleaned_data["letters"]))

    @staticmethod
    def read(text: str) -> str:
        return "".join(read_tiles(text))

    def solve(self, lexicon: Lexicon) -> boards.Solved:
        return boards.hunt(**self.cleaned_data, lexicon=lexicon)


class RackForm(BoardForm):
    letters = forms.CharField(
        help_text="All of them, the centre too.",
        max_length=LONGEST_TEXT,
        widget=forms.TextInput(LETTERS_ONLY),
    )
    centre = forms.CharField(max_length=LONGEST_TEXT, widget=forms.TextInput(LETTERS_ONLY))

    def clean_centre(self) -> str:
        if "letters" not in self.cleaned_data:
            return ""
        with explained():
            return read_centre(self.cleaned_data["centre"], self.cleaned_data["letters"])


class WheelForm(RackForm):
    slug = "wheel"
    read = staticmethod(read_wheel)

    def solve(self, lexicon: Lexicon) -> boards.Solved:
        return boards.wheel(**self.cleaned_data, lexicon=lexicon)


class HiveForm(RackForm):
    slug = "hive"
    read = staticmethod(read_hive)

    def solve(self, lexicon: Lexicon) -> boards.Solved:
        return boards.hive(**self.cleaned_data, lexicon=lexicon)


FORMS: dict[str, type[BoardForm]] = {form.slug: form for form in (GridForm, WheelForm, HiveForm)}
