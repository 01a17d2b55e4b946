"""Keeps blocked words out of what players, and the reviewers' queues, show."""

import re

from lexicon.dictionary.definitions import Sense, define
from lexicon.dictionary.edits import with_edits
from lexicon.index import Lexicon
from lexicon.words import Status, normalise


def is_blocked(word: str, lexicon: Lexicon) -> bool:
    return lexicon.status(word) is Status.BLOCKED


def screened(text: str, lexicon: Lexicon) -> str:
    """The text, with a dash in place of each blocked word."""
    return re.sub(
        r"[^\W\d_]+", lambda run: "—" if is_blocked(normalise(run[0]), lexicon) else run[0], text
    )


def senses_to_show(word: str, lexicon: Lexicon) -> list[Sense]:
    """None for a word that is not accepted, since no list names every slur.

    An everyday or rare word hides its adult senses. A word listed for having them does not.
    """
    if not lexicon.accepts(word):
        return []
    adult = lexicon.status(word) not in {Status.FAMILIAR, Status.VALID}
    senses = with_edits(word, define(word, adult=adult))
    return _unblocked([sense for sense in senses if not sense.hidden], lexicon)


def senses_to_review(word: str, lexicon: Lexicon) -> list[Sense]:
    """Offensive senses come first, since they weigh most in a decision."""
    senses = _unblocked(with_edits(word, define(word, offensive=True)), lexicon)
    return sorted(senses, key=lambda sense: not sense.offensive)


def _unblocked(senses: list[Sense], lexicon: Lexicon) -> list[Sense]:
    return [
        sense
        for sense in senses
        if not is_blocked(sense.base, lexicon) and screened(sense.text, lexicon) == sense.text
    ]
