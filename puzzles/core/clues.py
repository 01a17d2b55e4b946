"""The clue panel: the words left to find, and as much of one as the player has asked for."""

import re
from collections import Counter
from collections.abc import Collection
from dataclasses import dataclass
from functools import cached_property
from itertools import groupby
from typing import NamedTuple

from lexicon.dictionary.clues import clue_for
from lexicon.index import Lexicon
from lexicon.names import offending_word
from lexicon.overlay import without_own_words
from puzzles.core.models import Puzzle
from puzzles.core.state import RoundState
from puzzles.kit import BONUS, HINT, SHOW, ClueWord, Play
from puzzles.kit.list_entries import WORD
from puzzles.kit.moves import flair_label

BLANK = "___"
# Ends a step's `at` if the panel offered it without asking, as one that keeps the win in reach.
UNCONFIRMED = ":unasked"


def word_against_clue(clue: str, put_back: Collection[str], lexicon: Lexicon) -> str | None:
    """A clue may use a word that the author has put back."""
    fold = lexicon.language.fold
    return offending_word(WORD.sub(lambda w: "" if fold(w[0]) in put_back else w[0], clue), lexicon)


def clue_text(puzzle: Puzzle, word: ClueWord) -> str:
    """The author's clue, else the board's, else the dictionary's. Empty if there is none."""
    lexicon, written = puzzle.lexicon, puzzle.own_clues.get(word.word, "")
    listed = without_own_words(lexicon)
    if written and not word_against_clue(written, puzzle.put_back_words, listed):
        return _without(word.word, written, lexicon)
    return word.riddle or clue_for(word.word, lexicon)


def _without(word: str, clue: str, lexicon: Lexicon) -> str:
    """An author's clue may be a sentence that uses its word."""
    clue = re.sub(rf"\b{re.escape(lexicon.spelt(word))}\b", BLANK, clue, flags=re.IGNORECASE)
    fold = lexicon.language.fold
    return WORD.sub(lambda each: BLANK if fold(each[0]).startswith(word) else each[0], clue)


class Totals(NamedTuple):
    """How many words are left, by first letter and length."""

    lengths: list[int]
    # A first letter, its count under each length, and its total. "" is a letter still for sale.
    rows: list[tuple[str, list[int], int]]
    by_length: list[int]


@dataclass(frozen=True)
class CluePanel:
    """Templates show a word's `known` letters, and never the `word`."""

    state: RoundState
    # The number of the word that the player picked, as the page sent it.
    picked: str = ""
    # The kind of step that the player has asked for, and has yet to confirm.
    step: str = ""

    @cached_property
    def left(self) -> list[ClueWord]:
        """Longest first, in an order that rests on nothing but what the player can see."""
        return sorted(
            (each for each in self.state.clue_words if each.is_open),
            key=lambda each: (-each.length, self._sort_key(each.known[:1]), each.number),
        )

    @property
    def by_length(self) -> list[tuple[int, list[ClueWord]]]:
        return [(n, list(words)) for n, words in groupby(self.left, lambda each: len(each.word))]

    @property
    def revealed(self) -> list[ClueWord]:
        return [each for each in self.state.clue_words if each.is_shown and not each.is_found]

    @property
    def starred(self) -> list[tuple[str, int]]:
        """How many of the words left are special, such as pangrams, by what they are called."""
        flairs = Counter(self.state.flair(each.word) for each in self.left if not each.tiles)
        return [(flair_label(flair), n) for flair, n in flairs.items() if flair not in ("", BONUS)]

    @cached_property
    def totals(self) -> Totals | None:
        """None where each word has tiles of its own, which tell more."""
        if not self.left or self.left[0].tiles:
            return None
        counts = Counter((each.known[:1], len(each.word)) for each in self.left)
        letters = sorted({letter for letter, _ in counts}, key=self._sort_key)
        lengths = sorted({length for _, length in counts})
        rows = [[counts[letter, length] for length in lengths] for letter in letters]
        return Totals(
            lengths,
            [(letter, row, sum(row)) for letter, row in zip(letters, rows, strict=True)],
            [sum(column) for column in zip(*rows, strict=True)],
        )

    @property
    def by_first_two(self) -> list[tuple[str, int]]:
        if not self.state.puzzle.game.counts_first_two:
            return []
        starts = Counter(each.word[:2] for each in self.left)
        return [(start, starts[start]) for start in sorted(starts, key=self._sort_key)]

    @cached_property
    def chosen(self) -> ClueWord | None:
        """Once it is found, the panel goes back to the list."""
        unfound = (each for each in self.state.clue_words if not each.is_found)
        return next((each for each in unfound if str(each.number) == self.picked), None)

    @cached_property
    def _clue(self) -> str:
        return clue_text(self.state.puzzle, self.chosen) if self.chosen else ""

    @property
    def clue(self) -> str:
        """Empty until it has been asked for. It also explains a word that has been shown."""
        word = self.chosen
        return self._clue if word and (word.is_clued or word.is_shown or word.riddle) else ""

    @property
    def has_clue(self) -> bool:
        return bool(self._clue)

    @property
    def offers_clue(self) -> bool:
        return self.has_clue and not self.clue

    @cached_property
    def steps_losing_win(self) -> set[str]:
        """The steps on offer that would put the win out of reach, so the panel asks first."""
        word, state = self.chosen, self.state
        if word is None or not word.is_open or state.win_is_lost:
            return set()
        kinds = (HINT, SHOW) if word.has_letter_left else (SHOW,)
        return {kind for kind in kinds if state.loses_win_after(Play(kind, trail=(word.number,)))}

    @property
    def is_confirming(self) -> bool:
        return self.step in self.steps_losing_win

    @property
    def at(self) -> str:
        assert self.chosen
        return self.chosen.at + ("" if self.is_confirming else UNCONFIRMED)

    def _sort_key(self, letters: str) -> tuple[bool, str]:
        return not letters, self.state.lexicon.language.sort_key(letters)
