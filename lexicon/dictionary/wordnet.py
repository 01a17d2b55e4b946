"""Looks things up in WordNet's sorted text files, which are never read whole."""

import mmap
import re
from bisect import bisect_left
from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum
from functools import cache, lru_cache
from pathlib import Path

# How a sense key numbers each type of synset. An "s" is an adjective that hangs on a head word.
SYNSET_TYPES = {"n": 1, "v": 2, "a": 3, "r": 4, "s": 5}
# An adjective may carry its position in a sentence: galore(ip).
POSITION = re.compile(r"\([a-z]+\)")


class Part(Enum):
    """A part of speech, and the name that WordNet's files have for it."""

    NOUN = "noun"
    VERB = "verb"
    ADJECTIVE = "adj"
    ADVERB = "adv"


KINDS_OF_PART = {Part.NOUN: "n", Part.VERB: "v", Part.ADJECTIVE: "as", Part.ADVERB: "r"}


@dataclass(frozen=True)
class Synset:
    """One meaning, and the words that have it."""

    words: tuple[str, ...]
    gloss: str
    # Where to find the nouns that label its usage, such as "slang".
    usage_offsets: tuple[int, ...]
    # Each word's sense key, such as "tart%1:13:00::". Unlike an offset, it outlasts a version.
    keys: tuple[str, ...] = ()
    # Where to find the meanings that this one is a kind of.
    hypernym_offsets: tuple[int, ...] = ()
    # The number of its lexicographer's file, which is a broad subject such as animals.
    subject: int = 0

    def key_of(self, word: str) -> str:
        return self.keys[self.words.index(word)]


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
        return next(self.starting_with(f"{key} "), "").split()[1:]

    def starting_with(self, prefix: str) -> Iterator[str]:
        start = prefix.encode()
        position = bisect_left(range(len(self.data)), start, key=self.line_at)
        while position < len(self.data) and (line := self.line_at(position)).startswith(start):
            yield line.decode(errors="replace")
            position += len(line) + 1


class WordNet:
    """A missing file behaves as an empty one."""

    def __init__(self, folder: Path) -> None:
        self._index = {part: SortedLines(folder / f"index.{part.value}") for part in Part}
        self._data = {part: folder / f"data.{part.value}" for part in Part}
        self._exceptions = {part: SortedLines(folder / f"{part.value}.exc") for part in Part}
        self._counts = SortedLines(folder / "cntlist.rev")
        # Most walks up the hypernyms pass through the same few synsets.
        self._synset = lru_cache(maxsize=512)(self._read_synset)

    def knows(self, base: str, part: Part) -> bool:
        return bool(self._index[part].fields_after(base))

    def synsets(self, base: str, part: Part) -> Iterator[Synset]:
        """The commonest meaning comes first."""
        for field in self._index[part].fields_after(base):
            is_offset = len(field) == 8 and field.isdecimal()
            if is_offset and (synset := self._synset(int(field), part)):
                yield synset

    def uses(self, base: str, part: Part) -> list[int]:
        """How often each of the word's first few synsets came up in WordNet's sample texts.

        Synsets are listed in this order too. That is a surer link than the sense keys beside
        the counts, one in twenty of which is out of date.
        """
        prefixes = [f"{base}%{SYNSET_TYPES[kind]}:" for kind in KINDS_OF_PART[part]]
        counts = [
            line.split()[-1] for each in prefixes for line in self._counts.starting_with(each)
        ]
        return sorted(map(int, filter(str.isdecimal, counts)), reverse=True)

    def hypernyms(self, synset: Synset, part: Part) -> Iterator[Synset]:
        """Everything that this meaning is a kind of, however distantly."""
        offsets = list(synset.hypernym_offsets)
        for offset in offsets:
            if broader := self._synset(offset, part):
                yield broader
                offsets += [each for each in broader.hypernym_offsets if each not in offsets]

    def usages(self, synset: Synset) -> set[str]:
        labels = (self._synset(offset, Part.NOUN) for offset in synset.usage_offsets)
        return {word for label in labels if label for word in label.words}

    def irregular_bases(self, form: str, part: Part) -> list[str]:
        return self._exceptions[part].fields_after(form)

    def irregular_forms(self, base: str, part: Part) -> list[str]:
        lines = self._exceptions[part]
        found = re.finditer(rb" %b\s" % re.escape(base.encode()), lines.data)
        return [lines.line_at(match.start()).decode(errors="replace").split()[0] for match in found]

    def _read_synset(self, offset: int, part: Part) -> Synset | None:
        line = _line_from(self._data[part], offset)
        head, _, gloss = line.partition(" | ")
        # A file cut short, or saved with other line ends, has something else at this offset.
        if not gloss or not head.startswith(f"{offset:08} "):
            return None
        _, subject, kind, *_ = head.split(maxsplit=3)
        members = _members(head)
        head_word = self._head_word(head) if kind == "s" else ":"
        return Synset(
            words=tuple(word for word, _ in members),
            gloss=gloss.strip(),
            usage_offsets=_pointers(";u", head),
            keys=tuple(
                f"{word.lower()}%{SYNSET_TYPES[kind]}:{subject}:{number:02}:{head_word}"
                for word, number in members
            ),
            hypernym_offsets=_pointers("@", head),
            subject=int(subject),
        )

    def _head_word(self, head: str) -> str:
        """The end of an adjective's sense key, which names the adjective that it is similar to."""
        for offset in _pointers("&", head):
            line = _line_from(self._data[Part.ADJECTIVE], offset)
            if line.startswith(f"{offset:08} ") and " | " in line:
                word, number = _members(line)[0]
                return f"{word.lower()}:{number:02}"
        return ":"


def _line_from(path: Path, offset: int) -> str:
    """Read and not mapped: in time, the data files would add 22 MB to each worker's memory."""
    try:
        with path.open("rb") as file:
            file.seek(offset)
            return file.readline().decode(errors="replace")
    except OSError:
        return ""


def _members(line: str) -> list[tuple[str, int]]:
    """A synset's words, each with the number that tells it from its namesakes."""
    _, _, _, count, *fields = line.split()
    pairs = zip(fields[: 2 * int(count, 16) : 2], fields[1::2], strict=False)
    return [(POSITION.sub("", word), int(number, 16)) for word, number in pairs]


def _pointers(symbol: str, head: str) -> tuple[int, ...]:
    return tuple(map(int, re.findall(rf" {symbol} (\d{{8}}) ", head)))


@cache
def open_wordnet(folder: Path) -> WordNet:
    return WordNet(folder)
