"""Finds barred words in names, through the usual disguises, and leaves innocent names alone."""

import re
import unicodedata
from collections.abc import Callable, Iterator
from itertools import pairwise, product

from lexicon.index import Lexicon, per_lexicon
from lexicon.language import Language
from lexicon.languages import ENGLISH
from lexicon.obscenity import OBSCENE, REAL_NAMES, ROOTS, UNMISTAKABLE_ROOTS
from lexicon.words import Status

# Cyrillic and Greek letters that pass for Latin ones.
LOOKALIKES = str.maketrans("авеікмнорстухѕјαεικνορτυ", "abeikmhopctyxsjaeikvoptu")
# A 1 may stand for an I or an L.
STAND_INS = [str.maketrans("013456789@$!|", f"o{one}easgtbgasi{one}") for one in "il"]
STAND_IN = "[013-9@$!|]"
STRETCHED = re.compile(r"(.)\1{2,}")
# Digits in a stretch such as 3fa9c1 are a serial number, and stand for no letters.
HEXADECIMAL = re.compile(r"[0-9a-f]{6,}|[0-9A-F]{6,}")
FEWEST_SERIAL_DIGITS = 3
ALWAYS_SERIAL_LENGTH = 8

SHORTEST_PART = 3
# What joins a barred word in a name, besides the lists' everyday words: eatmyshit.
GLUE = {"bag", "face", "head", "hole", "im", "me", "mr", "my", "of", "up", "xx"}
# A barred word this long does not turn up inside a name by chance.
UNMISTAKABLE = 7
LONGEST_RUN = 40
# The lexicon has no proper nouns, and these happen to split into a barred word and another.
PROPER_NOUNS = {
    *("cockburn", "effingham", "hitchcock", "hosford", "letchworth", "middlesex", "nipissing"),
    *("norsemen", "pakistan", "pettit", "pornchai", "porthos", "trollope", "yiddish"),
}


def holds_blocked_word(name: str, lexicon: Lexicon) -> bool:
    """Whether the name holds plain obscenity, or a word that the site censors."""
    name = HEXADECIMAL.sub(_without_serial_digits, name)
    suspect = _any_barred_word(lexicon).search
    if not any(map(suspect, readings(name, lexicon.language))):
        return False
    pieces = _pieces(name, lexicon.language)
    return any(_holds_unmistakable_word(piece, lexicon) for piece in pieces) or any(
        suspect(text)
        and _is_made_with_barred_word(text, lexicon)
        and not (lead and _is_innocent(lead + text, lexicon))
        for lead, run in _runs(pieces)
        for text in _spellings(run)
    )


def readings(name: str, language: Language = ENGLISH) -> set[str]:
    """The name as bare letters, in each way that someone might read it."""
    pieces = _pieces(name, language)
    return _spellings("".join(pieces)) | _spellings("".join(filter(str.isalpha, pieces)))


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


def _runs(pieces: list[str]) -> Iterator[tuple[str, str]]:
    """Neighbouring pieces, joined. A run that is mostly digits is a number, not a disguise.

    One that starts with a stand-in may be the tail of a word, and comes with the piece before.
    """
    for start in range(len(pieces)):
        lead = pieces[start - 1] if start and not pieces[start].isalpha() else ""
        run = ""
        for piece in pieces[start:]:
            run += piece
            if 2 * sum(map(str.isalpha, run)) >= len(run):
                yield lead, run
            if len(run) > LONGEST_RUN:
                break


def _spellings(run: str) -> set[str]:
    return {
        STRETCHED.sub(shrunk, run.translate(stand_ins))
        for stand_ins, shrunk in product(STAND_INS, (r"\1", r"\1\1"))
    }


def _is_made_with_barred_word(text: str, lexicon: Lexicon) -> bool:
    """Whether the text is barred and everyday words joined, with no innocent reading."""
    barred = _barred(lexicon)

    def is_filler(part: str) -> bool:
        return part in GLUE or _is_everyday(part, lexicon)

    return text in barred or (
        not _is_innocent(text, lexicon)
        and _splits(text, lambda part: part in barred or is_filler(part))
        and not _splits(text, is_filler)
    )


def _holds_unmistakable_word(piece: str, lexicon: Lexicon) -> bool:
    if any(root in text for text in _spellings(piece) for root in UNMISTAKABLE_ROOTS):
        return True
    found = _any_barred_word(lexicon).findall(piece)
    return any(len(word) >= UNMISTAKABLE for word in found) and not _is_innocent(piece, lexicon)


def _is_innocent(text: str, lexicon: Lexicon) -> bool:
    return (lexicon.accepts(text) and text not in _barred(lexicon)) or _splits(
        text, lambda part: _is_everyday(part, lexicon) or part in PROPER_NOUNS
    )


def _is_everyday(word: str, lexicon: Lexicon) -> bool:
    is_known = len(word) >= SHORTEST_PART and not lexicon.is_rare(word)
    return is_known and word not in _barred(lexicon)


def _splits(text: str, is_part: Callable[[str], bool]) -> bool:
    ends = [0]
    for end in range(1, len(text) + 1):
        if any(is_part(text[start:end]) for start in ends):
            ends.append(end)
    return ends[-1] == len(text)


@per_lexicon
def _barred(lexicon: Lexicon) -> frozenset[str]:
    """A reviewer can allow an obscene word by making it familiar, and bar a name by blocking it."""
    obscene = {word for word in OBSCENE if not lexicon.is_familiar(word)}
    roots = (*ROOTS, *lexicon.language.obscene_roots)
    obscene |= {word for word in lexicon.quiet if any(root in word for root in roots)}
    censored = {
        word
        for word in lexicon.words(*lexicon.audience.censored)
        if word not in REAL_NAMES or lexicon.status(word) is Status.BLOCKED
    }
    return frozenset([*obscene, *censored, *UNMISTAKABLE_ROOTS])


@per_lexicon
def _any_barred_word(lexicon: Lexicon) -> re.Pattern[str]:
    return re.compile("|".join(sorted(_barred(lexicon), key=len, reverse=True)))
