"""Reads a folder of word lists into a lexicon."""

import hashlib
import logging
import marshal
import math
import os
from collections.abc import Iterator
from contextlib import suppress
from functools import lru_cache, partial
from pathlib import Path

from lexicon.decoding import decoded, is_garbled
from lexicon.graph import Node, build_graph
from lexicon.index import Lexicon
from lexicon.language import Language
from lexicon.languages import ENGLISH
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
LONGEST_WORD = 64

logger = logging.getLogger(__name__)


def load_lists(
    folder: Path,
    cache_folder: Path | None = None,
    audience: Audience = GENERAL,
    language: Language = ENGLISH,
) -> Lexicon:
    statuses: dict[str, Status] = {}
    frequencies: dict[str, float] = {}
    spellings: dict[str, str] = {}
    regional: set[str] = set()
    digest = hashlib.sha256(" ".join([language.base, *sorted(audience.accepted)]).encode())
    for name, status in FILES.items():
        data = _read(folder / name)
        digest.update(name.encode() + data)
        empty = True
        for word, spelling, notes in _entries(_legible(data, folder / name), language):
            empty = False
            statuses[word] = status
            if spelling != word or word in spellings:
                spellings[word] = spelling
            if notes and (frequency := _frequency(notes)):
                frequencies[word] = frequency
            if name == REGIONAL:
                # A site in a dialect asks for that country's spellings, and for no others.
                if language.country in notes.upper().split():
                    statuses[word] = Status.FAMILIAR
                else:
                    regional.add(word)
        if empty and name in REQUIRED:
            raise WordListError(f"The word list {folder / name} holds no words.")

    load_graph = None
    if cache_folder:
        cache = cache_folder / f"graph-{digest.hexdigest()[:16]}-{marshal.version}"
        load_graph = partial(_cached_graph, statuses, audience.accepted, cache)
    return Lexicon(
        statuses,
        frequencies,
        source=str(folder),
        load_graph=load_graph,
        regional=frozenset(regional),
        audience=audience,
        language=language,
        spellings=spellings,
    )


def parse_list(text: str, language: Language = ENGLISH) -> Iterator[tuple[str, float]]:
    """Each line's word, as it is played, and its frequency."""
    return ((word, _frequency(notes)) for word, _, notes in _entries(text, language))


def _entries(text: str, language: Language) -> Iterator[tuple[str, str, str]]:
    """Each line's word as played and as spelt, and what follows it.

    Lines that hold no word, such as comments, are passed.
    """
    for line in text.splitlines():
        word, _, notes = line.partition(" ")
        spelling = word
        # Most lines are clean already, and this is most of the time that a start takes.
        if not language.is_word(word):
            if not word.isalpha():
                word, _, notes = " ".join(line.split()).partition(" ")
            word, spelling = language.fold(word), language.spelling(word)
            if not language.is_word(word):
                continue
        if len(word) <= LONGEST_WORD:
            yield word, spelling, notes


def _legible(data: bytes, path: Path) -> str:
    """The list's text, less the lines that would make a wrong word, as `cafŽ` makes "cafz"."""
    text, _, assumed = decoded(data)
    if not (assumed or is_garbled(text)):
        return text
    lines = text.splitlines()
    kept = [line for line in lines if not is_garbled(line.strip(), assumed=assumed)]
    if garbled := len(lines) - len(kept):
        logger.warning("Garbled lines left out of %s: %d. Save it as UTF-8.", path, garbled)
    return "\n".join(kept)


@lru_cache(maxsize=1024)
def _frequency(rest_of_line: str) -> float:
    try:
        value = float(normalise(rest_of_line).replace(",", ".").split()[0])
    except (ValueError, IndexError):
        return 0.0
    return value if math.isfinite(value) else 0.0


def _read(path: Path) -> bytes:
    try:
        return path.read_bytes()
    except FileNotFoundError:
        if path.name in REQUIRED:
            raise WordListError(f"The word list {path} is missing.") from None
        return b""
    except OSError as error:
        raise WordListError(f"Cannot read the word list {path}: {error.strerror}.") from None


def _cached_graph(statuses: dict[str, Status], accepted: frozenset[Status], cache: Path) -> Node:
    with suppress(OSError, EOFError, ValueError, TypeError):
        cached: Node = marshal.loads(cache.read_bytes())
        return cached
    graph = build_graph(word for word, status in statuses.items() if status in accepted)
    with suppress(OSError):
        cache.parent.mkdir(exist_ok=True)
        # Another worker may be reading the cache, so it must appear whole.
        draft = cache.with_suffix(f".{os.getpid()}")
        draft.write_bytes(marshal.dumps(graph))
        draft.replace(cache)
    return graph
