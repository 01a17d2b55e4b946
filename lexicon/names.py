"""Finds blocked words in names, through the usual disguises, and leaves innocent names alone."""

import re
import unicodedata
from collections.abc import Callable, Iterator
from itertools import product

from lexicon.index import Lexicon, per_lexicon
from lexicon.words import Status, normalise

# Cyrillic and Greek letters that pass for Latin ones.
LOOKALIKES = str.maketrans("авеікмнорстухѕјαεικνορτυ", "abeikmhopctyxsjaeikvoptu")
# A 1 may stand for an I or an L.
STAND_INS = [str.maketrans("013456789@$!|", f"o{one}easgtbgasi{one}") for one in "il"]
PIECE = re.compile(r"[a-z]+|[013-9@$!|]")
STRETCHED = re.compile(r"(.)\1{2,}")

SHORTEST_PART = 3
# A blocked word this long does not turn up inside a name by chance.
UNMISTAKABLE = 7
LONGEST_RUN = 40
# The lexicon has no proper nouns, and these happen to split into a blocked word and another.
PROPER_NOUNS = {"pakistan", "yiddish"}


def holds_blocked_word(name: str, lexicon: Lexicon) -> bool:
    suspect = _any_blocked_word(lexicon).search
    if not any(map(suspect, readings(name))):
        return False
    pieces = _pieces(name)
    return any(_holds_long_word(piece, lexicon) for piece in pieces) or any(
        suspect(text) and _is_made_with_blocked_word(text, lexicon)
        for run in _runs(pieces)
        for text in _spellings(run)
    )


def readings(name: str) -> set[str]:
    """The name as bare letters, in each way that someone might read it."""
    pieces = _pieces(name)
    return _spellings("".join(pieces)) | _spellings("".join(filter(str.isalpha, pieces)))


def _pieces(name: str) -> list[str]:
    """Words and stand-ins for letters: `BigC4t` is big, c, 4, t."""
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", unicodedata.normalize("NFKC", name))
    return PIECE.findall(normalise(spaced).translate(LOOKALIKES))


def _runs(pieces: list[str]) -> Iterator[str]:
    """Neighbouring pieces, joined. A run that is mostly digits is a number, not a disguise."""
    for start in range(len(pieces)):
        run = ""
        for piece in pieces[start:]:
            run += piece
            if 2 * sum(map(str.isalpha, run)) >= len(run):
                yield run
            if len(run) > LONGEST_RUN:
                break


def _spellings(run: str) -> set[str]:
    return {
        STRETCHED.sub(shrunk, run.translate(stand_ins))
        for stand_ins, shrunk in product(STAND_INS, (r"\1", r"\1\1"))
    }


def _is_made_with_blocked_word(text: str, lexicon: Lexicon) -> bool:
    """Whether the text is blocked and everyday words joined, with no innocent reading."""

    def is_blocked(word: str) -> bool:
        return lexicon.status(word) is Status.BLOCKED

    return is_blocked(text) or (
        not _is_innocent(text, lexicon)
        and _splits(text, lambda part: is_blocked(part) or lexicon.is_familiar(part))
    )


def _holds_long_word(piece: str, lexicon: Lexicon) -> bool:
    found = _any_blocked_word(lexicon).findall(piece)
    return any(len(word) >= UNMISTAKABLE for word in found) and not _is_innocent(piece, lexicon)


def _is_innocent(text: str, lexicon: Lexicon) -> bool:
    return lexicon.accepts(text) or _splits(
        text, lambda part: lexicon.is_familiar(part) or part in PROPER_NOUNS
    )


def _splits(text: str, is_part: Callable[[str], bool]) -> bool:
    ends = [0]
    for end in range(SHORTEST_PART, len(text) + 1):
        if any(end - start >= SHORTEST_PART and is_part(text[start:end]) for start in ends):
            ends.append(end)
    return ends[-1] == len(text)


@per_lexicon
def _any_blocked_word(lexicon: Lexicon) -> re.Pattern[str]:
    longest_first = sorted(lexicon.words(Status.BLOCKED), key=len, reverse=True)
    return re.compile("|".join(longest_first) or "(?!)")
