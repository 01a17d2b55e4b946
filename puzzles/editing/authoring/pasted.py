"""Tells an author what became of the words that they pasted."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from lexicon.index import Lexicon
from puzzles.editing.authoring.models import AuthoredPuzzle


class Omission(NamedTuple):
    words: list[str]
    reason: str


class Report(NamedTuple):
    """Each word is as it was first typed."""

    used: list[str]
    omissions: list[Omission]
    repeated: list[str]
    # Each with the letters that play it, where more than its case differs.
    respelt: list[tuple[str, str]]
    # A name, or else a slip of the finger.
    unlisted: list[str]


def report_on(authored: AuthoredPuzzle, lexicon: Lexicon) -> Report:
    typed = _as_typed([*authored.words, authored.final], lexicon)
    counts = Counter(map(lexicon.language.fold, authored.words))
    used = [word for word in typed if word in authored.puzzle.own_words]
    return Report(
        used=[typed[word] for word in used],
        omissions=omissions(authored.left_out, authored.words, lexicon),
        repeated=[typed[word] for word in typed if counts[word] > 1],
        respelt=[(typed[word], word) for word in used if typed[word].lower() != word],
        unlisted=[typed[word] for word in used if not lexicon.accepts(word)],
    )


def omissions(
    left_out: Iterable[Sequence[str]], words: Sequence[str], lexicon: Lexicon
) -> list[Omission]:
    """The words that were left out, gathered by their reason."""
    typed = _as_typed(words, lexicon)
    by_reason: dict[str, list[str]] = {}
    for word, reason in left_out:
        if not lexicon.is_censored(word):
            by_reason.setdefault(reason, []).append(typed.get(word, word))
    return [Omission(omitted, reason) for reason, omitted in by_reason.items()]


def _as_typed(words: Sequence[str], lexicon: Lexicon) -> dict[str, str]:
    """By the played form. A word that has been blocked since is not shown."""
    typed: dict[str, str] = {}
    for word in filter(None, words):
        if not lexicon.is_censored(played := lexicon.language.fold(word)):
            typed.setdefault(played, word)
    return typed
