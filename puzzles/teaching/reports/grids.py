"""Pupils by words, for one activity."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import chain
from typing import NamedTuple

from django.utils.translation import gettext

from puzzles.core.registry import all_games
from puzzles.teaching.assignments.models import Activity
from puzzles.teaching.reports.puzzle_words import PuzzleWord, puzzle_words
from puzzles.teaching.reports.results import ActivityResult, PupilResult, WordTries

# Stands beside the games' slugs, for both the practice and the test.
SPELL_IT_GRID = "spell-it"


class PupilRow(NamedTuple):
    work: PupilResult
    result: ActivityResult
    cells: Sequence[WordTries | PuzzleWord]

    @property
    def outcomes(self) -> list[bool | None]:
        """For each word: right first time or found, missed, or not reached."""
        return [
            each.found if isinstance(each, PuzzleWord) else each.right_first_time
            for each in self.cells
        ]


class WordColumn(NamedTuple):
    word: str
    # Pupils.
    missed: int
    reached: int


@dataclass
class ResultsGrid:
    activity: Activity
    results: list[tuple[PupilResult, ActivityResult]]

    @property
    def kind(self) -> str:
        """The page shows one kind of grid at a time."""
        return self.activity.game or SPELL_IT_GRID

    @property
    def kind_name(self) -> str:
        game = self.activity.game
        return str(all_games()[game].title) if game else gettext("Spell it")

    @property
    def is_begun(self) -> bool:
        return any(result.is_begun for _, result in self.results)

    @cached_property
    def rows(self) -> list[PupilRow]:
        if not self.activity.game:
            return self._spelling_rows()
        played = puzzle_words(self.activity, [each.round for _, each in self.results if each.round])
        untouched = list(map(PuzzleWord, self.activity.words))
        return [
            PupilRow(work, result, played[result.round.pk] if result.round else untouched)
            for work, result in self.results
        ]

    def _spelling_rows(self) -> list[PupilRow]:
        """A word that has left the list keeps its column if a pupil had finished with it."""
        tried = [{each.word: each for each in result.spellings} for _, result in self.results]
        listed = list(self.results[0][0].assignment.spelling_list.sentences)
        blanks = {word: WordTries(word, ()) for word in chain(listed, *tried)}
        return [
            PupilRow(work, result, list((blanks | own).values()))
            for (work, result), own in zip(self.results, tried, strict=True)
        ]

    @cached_property
    def columns(self) -> list[WordColumn]:
        by_word = zip(*(row.outcomes for row in self.rows), strict=True)
        return [
            WordColumn(cell.word, each.count(False), len(each) - each.count(None))
            for cell, each in zip(self.rows[0].cells, by_word, strict=True)
        ]


def grids_of(results: Sequence[PupilResult]) -> list[ResultsGrid]:
    """For each activity of one assignment, with Spell it first. None if it has no pupils."""
    grids = [
        ResultsGrid(each.activity, [(work, work.activities[place]) for work in results])
        for place, each in enumerate(results[0].activities if results else ())
    ]
    return sorted(grids, key=lambda grid: grid.kind != SPELL_IT_GRID)
