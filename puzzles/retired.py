"""Released objects that Letterloft no longer needs. lexicon/compat/table.py leads here."""

from collections.abc import Callable, Iterator, MutableMapping
from copy import copy

from django import forms
from django.db import models

from puzzles.accounts.visitors import Visitor
from puzzles.core.boards import read_centre
from puzzles.core.models import Puzzle
from puzzles.core.racks import has_every_letter, same_tiles
from puzzles.core.registry import KINDS, kind_named, register_kind
from puzzles.hive.solver import read_hive
from puzzles.hunt.likeness import one_holds_the_other
from puzzles.hunt.solver import read_grid
from puzzles.solver.forms import BoardForm, explained
from puzzles.wheel.solver import read_wheel

Gate = Callable[[Puzzle, Visitor], bool]


class Kind(models.TextChoices):
    DAILY = "daily"
    PRACTICE = "practice"
    CUSTOM = "custom"
    DUEL = "duel"


class Gates(MutableMapping[str, Gate]):
    """Each registered kind's `may_start`."""

    def __getitem__(self, name: str) -> Gate:
        return KINDS[name].may_start

    def __setitem__(self, name: str, gate: Gate) -> None:
        kind = copy(kind_named(name))
        vars(kind).update(name=str(name), may_start=gate)
        register_kind(kind)

    def __delitem__(self, name: str) -> None:
        del KINDS[name]

    def __iter__(self) -> Iterator[str]:
        return filter(None, KINDS)

    def __len__(self) -> int:
        return len(list(iter(self)))


GATES = Gates()


class GridForm(BoardForm):
    slug = "hunt"
    read = staticmethod(read_grid)
    letters = forms.CharField()


class RackForm(BoardForm):
    letters = forms.CharField()
    centre = forms.CharField()

    def clean_centre(self) -> str:
        if "letters" not in self.cleaned_data:
            return ""
        with explained():
            return read_centre(self.cleaned_data["centre"], self.cleaned_data["letters"])


class WheelForm(RackForm):
    slug = "wheel"
    read = staticmethod(read_wheel)


class HiveForm(RackForm):
    slug = "hive"
    read = staticmethod(read_hive)


FORMS = {form.slug: form for form in (GridForm, WheelForm, HiveForm)}
SPOILS = {
    "hunt": {"hunt": one_holds_the_other},
    "wheel": {"wheel": same_tiles},
    "hive": {"hive": has_every_letter, "wheel": has_every_letter},
}
