"""Reads a language's dictionary.tsv, a block at a time. wordlists/README.md gives the format."""

import re
from bisect import bisect_left, bisect_right
from dataclasses import dataclass, field
from enum import Enum, auto
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple
from zlib import crc32

FILE_NAME = "dictionary.tsv"
BLOCK_SIZE = 8192


class SenseSource(Enum):
    """Who wrote a definition."""

    WORDNET = auto()
    MODEL = auto()
    REVIEWER = auto()


@dataclass(frozen=True)
class Sense:
    part_of_speech: str
    text: str
    base: str
    offensive: bool = False
    # About sex, drugs or self-harm.
    adult: bool = False
    source: SenseSource = SenseSource.WORDNET
    # By one of this site's reviewers.
    hidden: bool = False
    # Names the sense for good, so that a decision about it can be stored.
    key: str = field(default="", compare=False)
    # The base's, if the lists show it with other accents: "papa", where they have "papá".
    spelling: str = ""

    @property
    def model_written(self) -> bool:
        return self.source is SenseSource.MODEL

    @property
    def reviewer_written(self) -> bool:
        return self.source is SenseSource.REVIEWER


class Form(NamedTuple):
    """Says that a word is an inflection of another: "geese" is the plural of the noun "goose"."""

    part_of_speech: str
    base: str
    inflection: str
    # As in the senses that it takes.
    spelling: str = ""


class Clue(NamedTuple):
    part_of_speech: str
    text: str
    # The key of the sense that it was made from, if any.
    key: str = ""


@dataclass
class DictionaryEntry:
    """All that the file says about one word."""

    # The most used first. A form stands for its base's senses in that part of speech.
    meanings: list[Sense | Form] = field(default_factory=list)
    clues: list[Clue] = field(default_factory=list)
    # The word's own inflections, by part of speech.
    inflections: dict[str, list[str]] = field(default_factory=dict)

    @property
    def senses(self) -> list[Sense]:
        return [each for each in self.meanings if isinstance(each, Sense)]

    @property
    def forms(self) -> list[Form]:
        return [each for each in self.meanings if isinstance(each, Form)]


class Dictionary:
    """Holds only the first word of each block. A missing file is an empty dictionary."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._words: list[bytes] = []
        self._offsets = [0]
        self.entry = lru_cache(maxsize=256)(self._read_entry)
        if not path.is_file():
            return
        with path.open("rb") as file:
            while line := file.readline():
                self._words.append(line.partition(b"\t")[0])
                file.seek(BLOCK_SIZE, 1)
                file.readline()
                self._offsets.append(file.tell())

    def __bool__(self) -> bool:
        return bool(self._words)

    def _read_entry(self, word: str) -> DictionaryEntry:
        entry = DictionaryEntry()
        for line in self._lines(word.encode(errors="replace")):
            match line.decode().rstrip().split("\t")[1:]:
                case ["sense", part, text, *rest]:
                    entry.meanings.append(_sense(word, part, text, *rest))
                case ["form", part, base, inflection, *spelling]:
                    entry.meanings.append(Form(part, base, inflection, *spelling))
                case ["forms", part, forms]:
                    entry.inflections[part] = forms.split()
                case ["clue", part, text]:
                    entry.clues.append(Clue(part, text))
                case ["clue", part, text, sense_id]:
                    entry.clues.append(Clue(part, text, f"{word}%{sense_id}"))
                case _:
                    raise ValueError(f"{self.path} has a line of no known form: {line.decode()}")
        return entry

    def _lines(self, word: bytes) -> list[bytes]:
        start = self._offsets[max(bisect_left(self._words, word) - 1, 0)]
        end = self._offsets[bisect_right(self._words, word)]
        if end <= start or not re.fullmatch(rb"\S+", word):
            return []
        with self.path.open("rb") as file:
            file.seek(start)
            block = b"\n" + file.read(end - start) + b"\n"
        prefix = b"\n" + word + b"\t"
        if (first := block.find(prefix)) < 0:
            return []
        return block[first + 1 : block.index(b"\n", block.rindex(prefix) + 1)].split(b"\n")


def written_key(word: str, text: str) -> str:
    """The key of a model-written sense, which has no id in the file."""
    return f"{word}%written:{crc32(text.encode()):08x}"


def _sense(
    word: str, part: str, text: str, mark: str = "", wordnet_id: str = "", spelling: str = ""
) -> Sense:
    source = SenseSource.WORDNET if wordnet_id else SenseSource.MODEL
    key = f"{word}%{wordnet_id}" if wordnet_id else written_key(word, text)
    offensive, adult = mark == "offensive", mark == "adult"
    return Sense(part, text, word, offensive, adult, source, key=key, spelling=spelling)


@cache
def open_dictionary(assets: Path, language_folder: str) -> Dictionary:
    return Dictionary(assets / "wordlists" / language_folder / "definitions" / FILE_NAME)
