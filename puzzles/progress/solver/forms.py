from collections.abc import Mapping, Sequence
from typing import Any

from django import forms

from lexicon.index import Lexicon
from lexicon.live import site_language
from puzzles.core.access import served_game
from puzzles.core.registry import games
from puzzles.kit import BadBoard, Field, Solved

LONGEST_TEXT = 1000
LETTERS_ONLY = {"autocomplete": "off", "autocapitalize": "characters", "spellcheck": "false"}


def solvable_games() -> list[str]:
    return [slug for slug, game in games().items() if game.solver_form]


class BoardForm(forms.Form):
    """The form that a game describes in its `solver_form`."""

    def __init__(self, data: Mapping[str, Any] | None = None, *, slug: str) -> None:
        self.slug, self.game = slug, served_game(slug)
        super().__init__(data, auto_id=f"{self.slug}-%s", label_suffix="")
        assert self.game.solver_form
        self.described = self.game.solver_form
        self.fields.update({field.name: text_field(field) for field in self.described.fields})

    @property
    def tiles(self) -> str:
        return self.described.tiles(self.cleaned_data["letters"])

    def solve(self, lexicon: Lexicon) -> Solved:
        return self.described.solve(**self.cleaned_data, lexicon=lexicon)

    def clean(self) -> None:
        self.cleaned_data.update(read_fields(self, self.described.fields))


def read_fields(form: forms.Form, fields: Sequence[Field]) -> dict[str, str]:
    """Each field is read in the light of those before it, once they are right."""
    values: dict[str, str] = {}
    for field in fields:
        if field.name in form.errors:
            break
        try:
            text = form.cleaned_data[field.name]
            values[field.name] = field.read(text, **values, language=site_language())
        except BadBoard as error:
            raise forms.ValidationError({field.name: str(error)}) from None
    return values


def text_field(field: Field) -> forms.CharField:
    area = forms.Textarea({"rows": field.rows, **LETTERS_ONLY})
    return forms.CharField(
        label=field.label,
        help_text=field.help_text,
        max_length=LONGEST_TEXT,
        widget=area if field.rows > 1 else forms.TextInput(LETTERS_ONLY),
    )
