"""Tells an author what became of the words that they pasted."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from lexicon.index import Lexicon
from puzzles.editing.authoring.models import AuthoredPuzzle
from puzzles.kit.list_conventions import conventions_for
from puzzles.kit.list_entries import as_played
from puzzles.kit.making import by_played_form, is_barred


class Omission(NamedTuple):
    words: list[str]
    reason: str


class PasteReport(NamedTuple):
    """Each word is as it was first typed."""

    used: list[str]
    omissions: list[Omission]
    repeated: list[str]
    # Each with the letters that play it, where more than its case differs.
    respelt: list[tuple[str, str]]
    # A name, or else a slip of the finger.
    unlisted: list[str]


def report_on(authored: AuthoredPuzzle, lexicon: Lexicon) -> PasteReport:
    puzzle = authored.puzzle
    typed = _as_typed([*authored.words, authored.final], lexicon)
    counts = Counter(as_played(word, lexicon.language) for word in authored.words)
    used = list(filter(puzzle.lexicon.is_askable, (w for w in typed if w in puzzle.own_words)))
    return PasteReport(
        used=[typed[word] for word in used],
        omissions=omissions(authored.left_out, authored.words, lexicon),
        repeated=[typed[word] for word in typed if counts[word] > 1],
        respelt=[(typed[word], word) for word in used if typed[word].lower() != word],
        unlisted=[typed[word] for word in used if not is_well_spelt(typed[word], lexicon)],
    )


def omissions(
    left_out: Iterable[Sequence[str]], words: Sequence[str], lexicon: Lexicon
) -> list[Omission]:
    """The words that were left out, gathered by their reason."""
    typed = _as_typed(words, lexicon)
    by_reason: dict[str, list[str]] = {}
    for word, reason in left_out:
        if not is_barred(written := typed.get(word, word), lexicon):
            by_reason.setdefault(reason, []).append(written)
    return [Omission(omitted, reason) for reason, omitted in by_reason.items()]


def _as_typed(words: Sequence[str], lexicon: Lexicon) -> dict[str, str]:
    """By the played form. A word that has been blocked since is not shown."""
    return by_played_form((word for word in words if not is_barred(word, lexicon)), lexicon)


def is_well_spelt(written: str, lexicon: Lexicon) -> bool:
    """Whether it, or each of its parts, is a word or a name that every class learns."""
    known = conventions_for(lexicon.language.base)

    def is_word(text: str) -> bool:
        word = as_played(text, lexicon.language)
        is_listed = lexicon.accepts(word) or lexicon.is_censored(word)
        return is_listed or word in known.calendar or word in known.proper_nouns

    # What an apostrophe leaves of a word is too short to check.
    parts = [part for part in re.split(r"n['’]t\b|[-'’.\s]", written) if len(part) > 2]
    return is_word(written) or (parts != [written] and all(map(is_word, parts)))
