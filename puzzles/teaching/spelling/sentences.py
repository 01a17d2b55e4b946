"""A word's sentence, as it is shown and as it is spoken."""

import re

from puzzles.teaching.assignments.models import normalise_marks
from puzzles.teaching.spelling.judging import TWO_LETTERS

GAP = re.compile(r"_{2,}")


def around_word(sentence: str, word: str) -> list[str]:
    """The pieces of the sentence that are left when the word is blanked out of it."""
    word = normalise_marks(word)
    forms = "|".join(re.escape(form) for form in {word, word.translate(TWO_LETTERS)})
    # "Cats" gives away "cat", and "unhappy" gives away "happy", but "tomato" is no help with "to".
    before = r"(?<![^\W_])" if len(word) < 4 else ""
    after = r"(?![^\W_])" if len(word) < 3 else ""
    return re.split(
        f"{GAP.pattern}|{before}(?:{forms}){after}", normalise_marks(sentence), flags=re.I
    )


def spoken(sentence: str, word: str) -> str:
    """A teacher may leave a gap for the word, which a voice would read as "underscore"."""
    return word.join(GAP.split(sentence))
