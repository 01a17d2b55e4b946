"""Finds barred words in names and sentences, through the usual disguises.

To refuse a child's name is worse than to miss a disguise, since a host can remove a player. So
words are judged one at a time, numbers are numbers, and only plain obscenity is looked for in
places where a name could hold it by chance.
"""

import re
import unicodedata
from collections.abc import Callable, Iterator, Sequence
from itertools import pairwise, product
from typing import NamedTuple

from lexicon.index import Lexicon, per_lexicon
from lexicon.language import Language
from lexicon.languages import ENGLISH
from lexicon.obscenity import (
    BLOCKED_SURNAMES,
    INNOCENT_PHRASES,
    OBSCENITIES,
    REAL_NAMES,
    ROOTS,
    UNMISTAKABLE_ROOTS,
)
from lexicon.words import Status

# Cyrillic and Greek letters that pass for Latin ones.
LOOKALIKES = str.maketrans("авеікмнорстухѕјαεικνορτυ", "abeikmhopctyxsjaeikvoptu")
# A 1 may stand for an I or an L.
STAND_INS = [str.maketrans("013456789@$!|", f"o{one}easgtbgasi{one}") for one in "il"]
STAND_IN = "[013-9@$!|]"
# What stands between spaces, less the punctuation around it.
WORD = re.compile(r"[\w@$](?:[^\s,;/'’]*[\w@$])?")
# Two digits or more that end a word are a number, as in Sam80. A55 is a disguise all the same.
NUMBER = re.compile(r"(?<!\d)(?!55$)\d{2,}$")
STRETCHED = re.compile(r"(.)\1{2,}")
# Digits in a stretch such as 3fa9c1 are a serial number, and stand for no letters.
HEXADECIMAL = re.compile(r"[0-9a-f]{6,}|[0-9A-F]{6,}")
FEWEST_SERIAL_DIGITS = 3
ALWAYS_SERIAL_LENGTH = 8

SHORTEST_PART = 3
# A shorter word joins others by chance: Hos-king, Con-stance.
SHORTEST_JOINED = 4
# Fewer letters with spaces between them are initials.
SHORTEST_SPELT_OUT = 4
# Plain obscenity this long does not turn up inside a name, or across two, by chance.
UNMISTAKABLE = 7
LONGEST_RUN = 40
MOST_WORDS_JOINED = 12
# The lexicon has no proper nouns, and these happen to split into a barred word and another.
PROPER_NOUNS = {"nipissing", "pissarro", "pornchai", "shitole", "wankel", "wankhede"}


class BlockedWords(NamedTuple):
    # Obscene or blocked, on any site.
    plain: frozenset[str]
    # Those, and whatever else this site censors.
    words: frozenset[str]
    phrases: frozenset[str]
    glue: frozenset[str]
    # Matches wherever one of the words or phrases stands.
    pattern: re.Pattern[str]


def offending_word(text: str, lexicon: Lexicon) -> str | None:
    """The first word or set phrase of a sentence that is not allowed, as it was typed."""
    words = _words(text)
    for word in words:
        is_surname = len(words) > 1 and word.istitle() and word.lower() in BLOCKED_SURNAMES
        if not is_surname and _is_barred(word, lexicon):
            return word
    barred = _barred(lexicon)
    for typed, parts in _neighbours(words, lexicon.language):
        joined = "".join(parts)
        is_spelt_out = len(joined) == len(parts) >= SHORTEST_SPELT_OUT
        if joined in barred.phrases or (is_spelt_out and joined in barred.plain):
            return typed
    return None


def holds_blocked_word(name: str, lexicon: Lexicon) -> bool:
    """Whether a name holds a word that is not allowed, or plain obscenity with a space in it."""
    if offending_word(name, lexicon):
        return True
    plain = _barred(lexicon).plain
    return any(
        (joined := "".join(parts)) in plain
        and min(map(len, parts)) > 1
        and (len(joined) >= UNMISTAKABLE - 1 or joined in ROOTS)
        for _, parts in _neighbours(_words(name), lexicon.language)
    )


def readings(name: str, language: Language = ENGLISH) -> set[str]:
    """The name as bare letters, in each way that someone might read it."""
    pieces = _pieces(name, language)
    return _spellings("".join(pieces)) | _spellings("".join(filter(str.isalpha, pieces)))


def _words(text: str) -> list[str]:
    return WORD.findall(INNOCENT_PHRASES.sub(" ", unicodedata.normalize("NFKC", text)))


def _neighbours(words: Sequence[str], language: Language) -> Iterator[tuple[str, list[str]]]:
    """Each stretch of two words or more, as it was typed and as each word's letters."""
    letters = [
        word if word.isdigit() else "".join(_pieces(word, language)).translate(STAND_INS[0]) or word
        for word in (NUMBER.sub("", word) or word for word in words)
    ]
    for start in range(len(words)):
        for end in range(start + 2, min(len(words), start + MOST_WORDS_JOINED) + 1):
            yield " ".join(words[start:end]), letters[start:end]


def _is_barred(word: str, lexicon: Lexicon) -> bool:
    barred = _barred(lexicon)
    word = NUMBER.sub("", HEXADECIMAL.sub(_without_serial_digits, word))
    if not any(map(barred.pattern.search, readings(word, lexicon.language))):
        return False
    pieces = _pieces(word, lexicon.language)
    if any(_holds_unmistakable_word(piece, lexicon) for piece in pieces):
        return True
    is_clan = word.startswith(("Mc", "Mac"))
    for lead, run in _runs(pieces):
        # Ana-L, Ana1 and McAnally are names, but s.e.x and s3x are not.
        is_split = len(run) > 1 and all(map(str.isalpha, run)) and max(map(len, run)) > 1
        words = barred.plain if is_split or is_clan or run[-1].isdigit() else barred.words
        for text in _spellings("".join(run)):
            is_made = text in barred.phrases or _is_made_with(words, text, lexicon)
            if is_made and not (lead and _is_innocent(lead + text, lexicon)):
                return True
    return False


def _without_serial_digits(stretch: re.Match[str]) -> str:
    letters, digits = re.subn(r"\d", " ", stretch[0])
    is_serial = digits >= FEWEST_SERIAL_DIGITS or len(letters) >= ALWAYS_SERIAL_LENGTH
    return letters if is_serial else stretch[0]


def _pieces(name: str, language: Language) -> list[str]:
    """Words and stand-ins for letters: `BigC4t` is big, c, 4, t."""
    composed = unicodedata.normalize("NFKC", name)
    spaced = "".join(
        f" {letter}" if before.islower() and letter.isupper() else letter
        for before, letter in pairwise(f" {composed}")
    )
    plain = language.fold(spaced).translate(LOOKALIKES)
    return re.findall(f"[{language.alphabet}]+|{STAND_IN}", plain)


def _runs(pieces: list[str]) -> Iterator[tuple[str, list[str]]]:
    """Neighbouring pieces. A run that is mostly digits is a number, not a disguise.

    One that starts with a stand-in may be the tail of a word, and comes with the piece before.
    """
    for start in range(len(pieces)):
        lead = pieces[start - 1] if start and not pieces[start].isalpha() else ""
        for end in range(start + 1, len(pieces) + 1):
            text = "".join(pieces[start:end])
            if 2 * sum(not char.isdigit() for char in text) >= len(text) or text == "a55":
                yield lead, pieces[start:end]
            if len(text) > LONGEST_RUN:
                break


def _spellings(run: str) -> set[str]:
    return {
        STRETCHED.sub(shrunk, run.translate(stand_ins))
        for stand_ins, shrunk in product(STAND_INS, (r"\1", r"\1\1"))
    }


def _is_made_with(words: frozenset[str], text: str, lexicon: Lexicon) -> bool:
    """Whether the text is one of the words, or such words joined to others in no innocent way."""
    barred = _barred(lexicon)
    if text in words:
        return True
    if not barred.pattern.search(text) or _is_innocent(text, lexicon):
        return False

    def is_glue(part: str) -> bool:
        return part in barred.glue

    def is_glued(part: str) -> bool:
        # Lacon and Assim are names, but grosbite and kissmyass are not.
        is_long = len(part) >= SHORTEST_JOINED or len(text) - len(part) >= SHORTEST_JOINED
        return is_glue(part) or (part in barred.plain and is_long) or is_long_word(part)

    def is_long_word(part: str) -> bool:
        return part in words and SHORTEST_JOINED <= len(part) <= len(text) - SHORTEST_PART

    def is_filler(part: str) -> bool:
        return is_glue(part) or _is_everyday(part, lexicon)

    def is_filled(part: str) -> bool:
        return is_filler(part) or (part in barred.plain and any(root in part for root in roots))

    roots = (*ROOTS, *lexicon.language.obscene_roots)
    return not _splits(text, is_filler) and (_splits(text, is_glued) or _splits(text, is_filled))


def _holds_unmistakable_word(piece: str, lexicon: Lexicon) -> bool:
    if any(root in text for text in _spellings(piece) for root in UNMISTAKABLE_ROOTS):
        return True
    barred = _barred(lexicon)
    found = barred.plain.intersection(barred.pattern.findall(piece))
    return any(len(word) >= UNMISTAKABLE for word in found) and not _is_innocent(piece, lexicon)


def _is_innocent(text: str, lexicon: Lexicon) -> bool:
    is_listed = lexicon.accepts(text) or text in REAL_NAMES
    return (is_listed and text not in _barred(lexicon).words) or _splits(
        text, lambda part: _is_everyday(part, lexicon) or part in PROPER_NOUNS
    )


def _is_everyday(word: str, lexicon: Lexicon) -> bool:
    is_known = len(word) >= SHORTEST_PART and not lexicon.is_rare(word)
    return is_known and word not in _barred(lexicon).words


def _splits(text: str, is_part: Callable[[str], bool]) -> bool:
    ends = [0]
    for end in range(1, len(text) + 1):
        if any(is_part(text[start:end]) for start in ends):
            ends.append(end)
    return ends[-1] == len(text)


@per_lexicon
def _barred(lexicon: Lexicon) -> BlockedWords:
    """A reviewer can allow an obscene word by making it familiar, and bar a name by blocking it."""
    english = OBSCENITIES["en"]
    own = OBSCENITIES.get(lexicon.language.base, english)
    roots = (*ROOTS, *lexicon.language.obscene_roots)
    obscene = {word for word in english.words | own.words if not lexicon.is_familiar(word)}
    obscene |= {word for word in lexicon.quiet if any(root in word for root in roots)}
    plain = frozenset([*obscene - REAL_NAMES, *lexicon.words(Status.BLOCKED), *UNMISTAKABLE_ROOTS])
    words = plain | (set(lexicon.words(*lexicon.audience.censored)) - REAL_NAMES)
    phrases = english.phrases | own.phrases
    pattern = re.compile("|".join(sorted(words | phrases, key=len, reverse=True)))
    return BlockedWords(plain, words, phrases, english.glue | own.glue, pattern)
