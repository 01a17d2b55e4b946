"""Keeps blocked words out of text that is shown to players."""

import re

from lexicon.definitions import Sense, define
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
    """None for a word that is not accepted, since no list names every slur."""
    return [
        sense
        for sense in (define(word) if lexicon.accepts(word) else [])
        if not is_blocked(sense.base, lexicon) and screened(sense.text, lexicon) == sense.text
    ]
