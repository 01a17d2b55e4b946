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
STATUSES = list(Status)

# In types that `marshal` can store: the words, the place of each one's status in STATUSES, their
# frequencies, their spellings, and those that are regional.
Parsed = tuple[list[str], bytes, dict[str, float], dict[str, str], set[str]]

logger = logging.getLogger(__name__)


def load_lists(
    folder: Path,
    cache_folder: Path | None = None,
    audience: Audience = GENERAL,
    language: Language = ENGLISH,
    encoding: str = "",
) -> Lexicon:
    texts = {name: _legible(_read(folder / name), folder / name, encoding) for name in FILES}
    parse = partial(_parse, texts, language, folder)
    cache = ListCache(cache_folder, _fingerprint(texts, language, audience))
    words, kinds, frequencies, spellings, regional = cache.get("words", parse)
    statuses = dict(zip(words, map(STATUSES.__getitem__, kinds), strict=True))
    return Lexicon(
        statuses,
        frequencies,
        source=str(folder),
        load_graph=partial(cache.get, "graph", partial(_graph, statuses, audience.accepted)),
        regional=frozenset(regional),
        audience=audience,
        language=language,
        spellings=spellings,
    )


def _parse(texts: dict[str, str], language: Language, folder: Path) -> Parsed:
    kinds: dict[str, int] = {}
    frequencies: dict[str, float] = {}
    spellings: dict[str, str] = {}
    regional: set[str] = set()
    for name, status in FILES.items():
        kind, empty = STATUSES.index(status), True
        for word, spelling, notes in _entries(texts[name], language):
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
    return list(kinds), bytes(kinds.values()), frequencies, spellings, regional


def _entries(text: str, language: Language) -> Iterator[tuple[str, str, str]]:
    """Each line's word as played and as spelt, and what follows it.

    Lines that hold no word, such as comments, are passed.
    """
    for line in text.splitlines():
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


def _legible(data: bytes, path: Path, encoding: str) -> str:
    """The list's text, less the lines that would make a wrong word, as `cafŽ` makes "cafz"."""
    text = decode(data, encoding)
    if not is_garbled(text):
        return text
    lines = text.splitlines()
    kept = [line for line in lines if not is_garbled(line)]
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


def _graph(statuses: dict[str, Status], accepted: frozenset[Status]) -> Node:
    return build_graph(word for word, status in statuses.items() if status in accepted)


def _fingerprint(texts: dict[str, str], language: Language, audience: Audience) -> str:
    """Changes with anything that the cache depends on, the code that fills it included."""
    digest = hashlib.sha256(repr((language, sorted(audience.accepted))).encode())
    for module in sorted(Path(__file__).parent.glob("*.py")):
        digest.update(module.read_bytes())
    for name, text in texts.items():
        digest.update(f"{name} {text}".encode())
    return digest.hexdigest()[:16]
