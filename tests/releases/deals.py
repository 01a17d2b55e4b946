"""Numbered deals on lists that never change: a part of those that 1.0 shipped."""

import json
import lzma
import tempfile
from pathlib import Path

from lexicon.lists import load_lists
from puzzles.core.registry import games
from tests.releases import kept

NUMBERS = (0, 1, 67, 999_999_999)


def fixed_lexicon():
    with tempfile.TemporaryDirectory() as folder:
        for packed in kept.LISTS.glob("*.xz"):
            Path(folder, packed.stem).write_bytes(lzma.decompress(packed.read_bytes()))
        return load_lists(Path(folder))


def deal(name, lexicon):
    """What `GAME deal --json` prints of a deal named like `hunt classic 67`."""
    slug, mode, number = name.split()
    game = games()[slug]
    return json.loads(json.dumps(game.describe(game.deal(mode, int(number), lexicon))))


def describe():
    lexicon = fixed_lexicon()
    modes = [f"{slug} {mode}" for slug, game in games().items() for mode in game.modes]
    names = [f"{mode} {number}" for mode in modes for number in NUMBERS]
    return {name: deal(name, lexicon) for name in names}
