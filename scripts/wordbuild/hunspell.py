"""Reads a Hunspell dictionary: its entries, and the affix rules that inflect them.

Hunspell's own `unmunch` will not do: it misreads two-letter and UTF-8 flags, and does not say
which entry or tense a form came from.
"""

import re
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from .files import BuildError


class Entry(NamedTuple):
    word: str
    flags: tuple[str, ...]  # The affixes that it takes.
    tags: frozenset[str]  # Its grammar, if the dictionary gives any: po:nom, is:pl.


class Rule(NamedTuple):
    is_prefix: bool
    strip: str
    condition: re.Pattern[str]
    affix: Entry


class Dictionary:
    def __init__(self, affixes: str, entries: str) -> None:
        self._flag = re.compile(".." if re.search("^FLAG long", affixes, re.MULTILINE) else ".")
        self._rules: dict[str, list[Rule]] = defaultdict(list)
        for fields in map(str.split, affixes.splitlines()):
            # A line of four fields only heads a group of rules.
            if len(fields) > 4 and fields[0] in {"PFX", "SFX"}:
                self._rules[fields[1]].append(self._rule(*fields))
        # The first line counts the entries.
        self.entries = [self.entry(line) for line in entries.splitlines()[1:] if line.strip()]

    def entry(self, line: str) -> Entry:
        """Parses a line such as `chat/F. po:nom`."""
        head, *tags = line.split()
        word, _, flags = head.partition("/")
        return Entry(word, tuple(self._flag.findall(flags)), frozenset(tags))

    def apply(self, flag: str, word: str) -> Iterator[Entry]:
        """The forms that a flag makes of a word, with the flags and tags that each rule adds."""
        for is_prefix, strip, condition, affix in self._rules.get(flag, ()):
            if is_prefix:
                if word.startswith(strip) and condition.match(word):
                    yield Entry(affix.word + word.removeprefix(strip), affix.flags, affix.tags)
            elif word.endswith(strip) and condition.search(word):
                yield Entry(word.removesuffix(strip) + affix.word, affix.flags, affix.tags)

    def _rule(self, kind: str, _: str, strip: str, affix: str, condition: str, *tags: str) -> Rule:
        # A zero stands for no letters.
        added = self.entry(" ".join([affix, *tags]))
        return Rule(
            is_prefix=kind == "PFX",
            strip=strip.removeprefix("0"),
            condition=re.compile(condition if kind == "PFX" else f"{condition}$"),
            affix=added._replace(word=added.word.removeprefix("0")),
        )


def read_dictionary(folder: Path, name: str, package: str) -> Dictionary:
    paths = [folder / f"{name}.aff", folder / f"{name}.dic"]
    if not all(path.exists() for path in paths):
        raise BuildError(
            f"The dictionary {name} is not in {folder}. "
            f"Run `apt install {package}`, or pass --hunspell."
        )
    return Dictionary(*(path.read_text(encoding="utf-8") for path in paths))
