"""Reads WordNet's database files."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from lexicon.dictionary.morphology import PartOfSpeech
from wordbuild.files import BuildError

# How a sense key numbers each type of synset. An "s" is an adjective that hangs on a head word.
SYNSET_TYPES = {"n": 1, "v": 2, "a": 3, "r": 4, "s": 5}
# An adjective may carry its position in a sentence: galore(ip).
POSITION = re.compile(r"\([a-z]+\)")
FILE_NAMES = {
    PartOfSpeech.NOUN: "noun",
    PartOfSpeech.VERB: "verb",
    PartOfSpeech.ADJECTIVE: "adj",
    PartOfSpeech.ADVERB: "adv",
}
PARTS = {
    "n": PartOfSpeech.NOUN,
    "v": PartOfSpeech.VERB,
    "a": PartOfSpeech.ADJECTIVE,
    "s": PartOfSpeech.ADJECTIVE,
    "r": PartOfSpeech.ADVERB,
}
# A pointer from one word to another that it is derived from, or pertains to.
DERIVATION = re.compile(r" [+\\] (\d{8}) ([nvasr]) (\w\w)(\w\w)")


@dataclass(frozen=True, eq=False)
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
    # Each is an offset, a type of synset, and the places of the two words in their synsets.
    derivations: tuple[tuple[str, str, str, str], ...] = ()

    def key_of(self, word: str) -> str:
        return self.keys[self.words.index(word)]


class WordNet:
    def __init__(self, folder: Path) -> None:
        if not (folder / "index.noun").is_file():
            raise BuildError(
                f"WordNet is not in {folder}. Install wordnet-base, or pass --wordnet."
            )
        self._index = {part: _table(folder / f"index.{FILE_NAMES[part]}") for part in PartOfSpeech}
        self._data = {part: _table(folder / f"data.{FILE_NAMES[part]}") for part in PartOfSpeech}
        self._exceptions = {
            part: _table(folder / f"{FILE_NAMES[part]}.exc") for part in PartOfSpeech
        }
        self._counts = defaultdict(list)
        kinds = {str(number): kind for kind, number in SYNSET_TYPES.items()}
        for key, rest in _table(folder / "cntlist.rev").items():
            word, _, place = key.partition("%")
            self._counts[word, PARTS[kinds[place[0]]]].append(int(rest.split()[-1]))
        self._synset = cache(self._read_synset)
        self.derivations = cache(self._derivations)

    def words(self) -> set[str]:
        """Every headword and irregular form that is made of letters alone."""
        tables = [*self._index.values(), *self._exceptions.values()]
        return {word for table in tables for word in table if word.isalpha()}

    def synsets(self, base: str, part: PartOfSpeech) -> list[Synset]:
        """The commonest meaning comes first."""
        fields = self._index[part].get(base, "").split()
        return [self._synset(int(field), part) for field in fields if len(field) == 8]

    def uses(self, base: str, part: PartOfSpeech) -> list[int]:
        """How often each of the word's first few synsets came up in WordNet's sample texts.

        Synsets are listed in this order too. That is a surer link than the sense keys beside
        the counts, one in twenty of which is out of date.
        """
        return sorted(self._counts.get((base, part), []), reverse=True)

    def hypernyms(self, synset: Synset, part: PartOfSpeech) -> Iterator[Synset]:
        """Everything that this meaning is a kind of, however distantly."""
        offsets = list(synset.hypernym_offsets)
        for offset in offsets:
            yield (broader := self._synset(offset, part))
            offsets += [each for each in broader.hypernym_offsets if each not in offsets]

    def usages(self, synset: Synset) -> set[str]:
        labels = (self._synset(offset, PartOfSpeech.NOUN) for offset in synset.usage_offsets)
        return {word for label in labels for word in label.words}

    def _derivations(self, word: str) -> set[str]:
        """Words of the same root, however they are spelt: "strong" for "strength"."""
        return {
            self._synset(int(offset), PARTS[kind]).words[int(target, 16) - 1]
            for part in PartOfSpeech
            for synset in self.synsets(word, part)
            for offset, kind, source, target in synset.derivations
            if synset.words[int(source, 16) - 1] == word
        }

    def irregular_bases(self, form: str, part: PartOfSpeech) -> list[str]:
        return self._exceptions[part].get(form, "").split()

    def _read_synset(self, offset: int, part: PartOfSpeech) -> Synset:
        head, _, gloss = self._data[part][f"{offset:08}"].partition(" | ")
        subject, kind, _ = head.split(maxsplit=2)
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
            derivations=tuple(DERIVATION.findall(head)),
        )

    def _head_word(self, head: str) -> str:
        """The end of an adjective's sense key, which names the adjective that it is similar to."""
        word, number = _members(
            self._data[PartOfSpeech.ADJECTIVE][f"{_pointers('&', head)[0]:08}"]
        )[0]
        return f"{word.lower()}:{number:02}"


def _table(path: Path) -> dict[str, str]:
    """The rest of each line, by its first field. The licence's lines start with a space."""
    lines = path.read_text(encoding="utf-8").splitlines()
    return dict(line.split(maxsplit=1) for line in lines if not line.startswith(" "))


def _members(line: str) -> list[tuple[str, int]]:
    """A synset's words, each with the number that tells it from its namesakes."""
    _, _, count, *fields = line.split()
    pairs = zip(fields[: 2 * int(count, 16) : 2], fields[1::2], strict=False)
    return [(POSITION.sub("", word), int(number, 16)) for word, number in pairs]


def _pointers(symbol: str, head: str) -> tuple[int, ...]:
    return tuple(map(int, re.findall(rf" {symbol} (\d{{8}}) ", head)))
