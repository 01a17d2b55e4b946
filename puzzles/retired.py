"""Released objects that Letterloft no longer needs. lexicon/compat/table.py leads here."""

import codecs
import re
import selectors
from collections.abc import Callable, Iterator, MutableMapping
from copy import copy
from typing import Any

from django import forms
from django.db import connection, models

from lexicon.languages import ENGLISH
from puzzles.accounts.visitors import Visitor
from puzzles.core.models import Puzzle
from puzzles.core.registry import KINDS, kind_named, register_kind
from puzzles.games.chute.rules import vowel_tiles
from puzzles.games.hive.solver import read_hive
from puzzles.games.hunt.likeness import one_holds_the_other
from puzzles.games.hunt.solver import read_grid
from puzzles.games.wheel.solver import read_wheel
from puzzles.kit import has_every_letter, read_centre, same_tiles
from puzzles.progress.solver.forms import BoardForm, explained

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

BYTE_ORDER_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}
LEGACY_ENCODINGS = ("cp1252", "mac_roman", "cp850")
LIKELY_CHARACTERS = frozenset("áàâäåçéèêëíîïñóôöøúûüæœÉÈÏÑÇÖÜ‘’“”–—…•\xa0")
STRAY_BYTE = re.compile("[\udc80-\udcff]")
EXCELS_LAST_ROW = 1_048_576
Selector = selectors.DefaultSelector

# From when every site was in English.
AWKWARDNESS = dict.fromkeys(ENGLISH.alphabet, 0) | dict(ENGLISH.awkwardness)
BEST_VOWEL_SHARE = ENGLISH.vowel_share
PIECE = re.compile(r"[a-z]+|[013-9@$!|]")
NEVER_DEALT = ENGLISH.plural_letter
STOCK_ENDINGS = ENGLISH.stock_endings
VOWELS = ENGLISH.vowels
VOWEL_TILES = vowel_tiles(ENGLISH)


def drop_dead_connection(**kwargs: Any) -> None:
    if connection.connection and not connection.in_atomic_block and not connection.is_usable():
        connection.close()
