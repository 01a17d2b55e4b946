"""Looks things up in WordNet's sorted text files, which are mapped and never read whole."""

import mmap
import re
from bisect import bisect_left
from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum
from functools import cache
from pathlib import Path


class Part(Enum):
    """A part of speech, and the name that WordNet's files have for it."""

    NOUN = "noun"
    VERB = "verb"
    ADJECTIVE = "adj"
    ADVERB = "adv"


@dataclass(frozen=True)
class Synset:
    """One meaning, and the words that have it."""

    words: tuple[str, ...]
    gloss: str
    # Where to find the nouns that label its usage, such as "slang".
    usage_offsets: tuple[int, ...]


class SortedLines:
    def __init__(self, path: Path) -> None:
        self.data: mmap.mmap | bytes
        try:
            with path.open("rb") as file:
                self.data = mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)
        except (OSError, ValueError):  # It is missing, unreadable or empty.
            self.data = b""

    def line_at(self, position: int) -> bytes:
        start = self.data.rfind(b"\n", 0, position) + 1
        end = self.data.find(b"\n", position)
        return self.data[start : end if end >= 0 else len(self.data)]

    def fields_after(self, key: str) -> list[str]:
        """The rest of the line that starts with this field."""
        start = f"{key} ".encode()
        line = self.line_at(bisect_left(range(len(self.data)), start, key=self.line_at))
        return line.decode(errors="replace").split()[1:] if line.startswith(start) else []


class WordNet:
    """A missing file behaves as an empty one."""

    def __init__(self, folder: Path) -> None:
        self._index = {part: SortedLines(folder / f"index.{part.value}") for part in Part}
        self._data = {part: SortedLines(folder / f"data.{part.value}") for part in Part}
        self._exceptions = {part: SortedLines(folder / f"{part.value}.exc") for part in Part}

    def knows(self, base: str, part: Part) -> bool:
        return bool(self._index[part].fields_after(base))

    def synsets(self, base: str, part: Part) -> Iterator[Synset]:
        """The commonest meaning comes first."""
        for field in self._index[part].fields_after(base):
            is_offset = len(field) == 8 and field.isdecimal()
            if is_offset and (synset := self._synset(int(field), part)):
                yield synset

    def usages(self, synset: Synset) -> set[str]:
        labels = (self._synset(offset, Part.NOUN) for offset in synset.usage_offsets)
        return {word for label in labels if label for word in label.words}

    def irregular_bases(self, form: str, part: Part) -> list[str]:
        return self._exceptions[part].fields_after(form)

    def irregular_forms(self, base: str, part: Part) -> list[str]:
        lines = self._exceptions[part]
        found = re.finditer(rb" %b\s" % re.escape(base.encode()), lines.data)
        return [lines.line_at(match.start()).decode(errors="replace").split()[0] for match in found]

    def _synset(self, offset: int, part: Part) -> Synset | None:
        line = self._data[part].line_at(offset).decode(errors="replace")
        head, _, gloss = line.partition(" | ")
        # A file cut short, or saved with other line ends, has something else at this offset.
        if not gloss or not head.startswith(f"{offset:08} "):
            return None
        _, _, _, count, *fields = head.split()
        # An adjective may carry its position in a sentence: galore(ip).
        words = tuple(word.partition("(")[0] for word in fields[: 2 * int(count, 16) : 2])
        usage_offsets = tuple(map(int, re.findall(r" ;u (\d{8}) n", head)))
        return Synset(words, gloss.strip(), usage_offsets)


@cache
def open_wordnet(folder: Path) -> WordNet:
    return WordNet(folder)
