"""Reads a folder of word lists into a lexicon."""

import hashlib
import logging
import math
from collections.abc import Iterator
from functools import lru_cache, partial
from pathlib import Path

from lexicon.decoding import decode, is_garbled
from lexicon.graph import Node, build_graph
from lexicon.index import Lexicon
from lexicon.language import Language
from lexicon.languages import ENGLISH
from lexicon.list_cache import ListCache
from lexicon.packed import Spellings, Statuses, pack
from lexicon.words import GENERAL, Audience, Status, WordListError, normalise

REGIONAL = "regional.txt"
# A word in several files takes the status of the last.
FILES = {
    "validation.txt": Status.VALID,
    REGIONAL: Status.VALID,
    "familiar.txt": Status.FAMILIAR,
    "sensitive.txt": Status.SENSITIVE,
    "quiet.txt": Status.QUIET,
    "removed.txt": Status.REMOVED,
    "blocked.txt": Status.BLOCKED,
}
REQUIRED = ("validation.txt", "familiar.txt")
THEMES = "themes.txt"
LONGEST_WORD = 64
STATUSES = list(Status)

# In types that `marshal` can store: the valid words packed, each other word with the place of its
# status in STATUSES, frequencies, spellings packed, regional words, each file's garbled lines,
# and the themes, which are here so that a worker has no file to decode.
Parsed = tuple[
    list[str], dict[str, int], dict[str, float], list[str], set[str], dict[str, int], str
]

logger = logging.getLogger(__name__)


def load_lists(
    folder: Path,
    cache_folder: Path | None = None,
    audience: Audience = GENERAL,
    language: Language = ENGLISH,
) -> Lexicon:
    files = _read_all(folder)
    parse = partial(_parse, files, language, folder)
    cache = ListCache(cache_folder, _fingerprint(files, audience, language))
    valid, kinds, frequencies, spellings, regional, garbled, themes = cache.get("words", parse)
    for name, count in garbled.items():
        logger.warning("Garbled lines left out of %s: %d. Save it as UTF-8.", folder / name, count)
    statuses = Statuses({word: STATUSES[kind] for word, kind in kinds.items()}, valid)
    return Lexicon(
        statuses,
        frequencies,
        source=str(folder),
        load_graph=partial(cache.get, "graph", partial(_graph, statuses, audience.accepted)),
        regional=frozenset(regional),
        audience=audience,
        language=language,
        spellings=Spellings({}, spellings),
        themes=themes,
    )


def is_cached(folder: Path, cache_folder: Path, audience: Audience, language: Language) -> bool:
    """Whether `load_lists` would find both the words and their graph in the cache."""
    files = _read_all(folder)
    cache = ListCache(cache_folder, _fingerprint(files, audience, language))
    return cache.has("words") and cache.has("graph")


def _parse(files: dict[str, bytes], language: Language, folder: Path) -> Parsed:
    kinds: dict[str, int] = {}
    frequencies: dict[str, float] = {}
    spellings: dict[str, str] = {}
    regional: set[str] = set()
    garbled: dict[str, int] = {}
    for name, status in FILES.items():
        lines, left_out = _legible_lines(decode(files[name]))
        if left_out:
            garbled[name] = left_out
        kind, empty = STATUSES.index(status), True
        for word, spelling, notes in _entries(lines, language):
            empty = False
            kinds[word] = kind
            if spelling != word or word in spellings:
                spellings[word] = spelling
            if notes and (frequency := _frequency(notes)):
                frequencies[word] = frequency
            if name == REGIONAL:
                # A site in a dialect asks for that country's spellings, and for no others.
                if language.country in notes.upper().split():
                    kinds[word] = STATUSES.index(Status.FAMILIAR)
                else:
                    regional.add(word)
        if empty and name in REQUIRED:
            raise WordListError(f"The word list {folder / name} holds no words.")
    valid = [word for word, kind in kinds.items() if STATUSES[kind] is Status.VALID]
    others = {word: kind for word, kind in kinds.items() if STATUSES[kind] is not Status.VALID}
    spelt = (f"{word}:{spelling}" for word, spelling in spellings.items())
    return pack(valid), others, frequencies, pack(spelt), regional, garbled, decode(files[THEMES])


def _entries(lines: list[str], language: Language) -> Iterator[tuple[str, str, str]]:
    """Each line's word as played and as spelt, and what follows it.

    Lines that hold no word, such as comments, are passed.
    """
    for line in lines:
        word, _, notes = line.partition(" ")
        spelling = word
        # Most lines are clean already.
        if not language.is_word(word):
            if not word.isalpha():
                word, _, notes = " ".join(line.split()).partition(" ")
            word, spelling = language.fold(word), language.spelling(word)
            if not language.is_word(word):
                continue
        if len(word) <= LONGEST_WORD:
            yield word, spelling, notes


def _legible_lines(text: str) -> tuple[list[str], int]:
    """The lines to read, and how many others would make a wrong word, as `cafŽ` makes "cafz"."""
    lines = text.splitlines()
    kept = [line for line in lines if not is_garbled(line)]
    return kept, len(lines) - len(kept)


@lru_cache(maxsize=1024)
def _frequency(rest_of_line: str) -> float:
    try:
        value = float(normalise(rest_of_line).replace(",", ".").split()[0])
    except (ValueError, IndexError):
        return 0.0
    return value if math.isfinite(value) else 0.0


def _read_all(folder: Path) -> dict[str, bytes]:
    return {name: _read(folder / name) for name in (*FILES, THEMES)}


def _read(path: Path) -> bytes:
    try:
        return path.read_bytes()
    except FileNotFoundError:
        if path.name in REQUIRED:
            raise WordListError(f"The word list {path} is missing.") from None
        return b""
    except OSError as error:
        raise WordListError(f"Cannot read the word list {path}: {error.strerror}.") from None


def _graph(statuses: Statuses, accepted: frozenset[Status]) -> Node:
    return build_graph(statuses.having(*accepted))


def _fingerprint(files: dict[str, bytes], audience: Audience, language: Language) -> str:
    """Changes with anything that the cache depends on, the code that fills it included."""
    digest = hashlib.sha256(repr((language, sorted(audience.accepted))).encode())
    for module in sorted(Path(__file__).parent.glob("*.py")):
        digest.update(module.read_bytes())
    for name, data in files.items():
        digest.update(name.encode())
        digest.update(data)
    return digest.hexdigest()[:16]
