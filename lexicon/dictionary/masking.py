"""Turns a definition into a clue's text: short, and with the answer's relatives masked."""

import re
from collections.abc import Collection

from lexicon.dictionary.relatives import affixes_of, are_relatives
from lexicon.language import Language
from lexicon.languages import ENGLISH

MASK = "___"
SHORT_CLUE = 90
# An accent may follow its letter as a character of its own.
LETTERS = re.compile(r"(?:[^\W\d_][\u0300-\u036f]*)+")
ASIDE = re.compile(r" ?\([^()]*\)")
# Where a long definition can stop and still make sense.
PAUSE = re.compile(r"[;:]|,? (?=(?:that|which|especially|usually|often|such as|used) )|, ")
LOOSE_END = re.compile(r"(?:,? (?:and|or|is|are|that|which|in|of|by|to|with))*[,;: ]*$")


def shortened(text: str) -> str:
    """The text, or as much of its start as is short and makes sense."""
    if len(text) > SHORT_CLUE:
        text = ASIDE.sub("", text).strip()
    if len(text) <= SHORT_CLUE:
        return text.rstrip(",;: ")
    pauses = [pause for pause in PAUSE.finditer(text) if 25 <= pause.start() <= SHORT_CLUE]
    if pauses := [pause for pause in pauses if pause[0] == ";"] or pauses:
        return LOOSE_END.sub("", text[: pauses[-1].start()])
    return text[:SHORT_CLUE].rpartition(" ")[0].rstrip(",;: ") + "…"


def masked(text: str, family: Collection[str], language: Language = ENGLISH) -> str:
    """The text with a blank for each relative of the family, which is a word and its forms."""
    affixes = affixes_of(language)

    def blank(run: re.Match[str]) -> str:
        other = language.fold(run[0])
        return MASK if any(are_relatives(word, other, affixes) for word in family) else run[0]

    return LETTERS.sub(blank, text)
