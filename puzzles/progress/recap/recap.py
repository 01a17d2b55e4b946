"""Sets a finished round beside its board's answers, and beside the day's other players."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from puzzles.core.state import RoundState
from puzzles.kit import Answer
from puzzles.progress.recap import entries, heat
from puzzles.progress.recap.crowd import Crowd, crowd_at
from puzzles.progress.recap.entries import MAX_LISTED, Entry, Order, entry_for


@dataclass(frozen=True)
class Recap:
    state: RoundState
    # The page's query string, which may ask for an order.
    query: Mapping[str, Any]

    @cached_property
    def crowd(self) -> Crowd | None:
        """None while the round is open, and until there are two players to compare."""
        state = self.state
        if not state.answers_are_open or state.puzzle.date is None:
            return None
        crowd = crowd_at(state.puzzle, state.puzzle.date, state.now)
        return crowd if crowd.players > 1 else None

    # The lists

    @cached_property
    def orders(self) -> list[Order]:
        has_rare = not all(answer.familiar for answer in self.state.answers)
        return [
            entries.LONGEST,
            *([entries.FAMILIAR] if has_rare else []),
            entries.ALPHABETICAL,
            *([entries.POPULAR] if self.crowd else []),
        ]

    @cached_property
    def order(self) -> Order | None:
        return entries.chosen_order(self.query, self.orders)

    @cached_property
    def found(self) -> list[Entry]:
        state = self.state
        familiar = {answer.word: answer.familiar for answer in state.answers}
        return self._arranged(
            [
                self._entry(
                    Answer(
                        found.word,
                        found.points,
                        familiar.get(found.word, state.lexicon.is_familiar(found.word)),
                        play.trail,
                    ),
                    overtime=found.overtime,
                    hidden=found.hidden,
                )
                for found, play in zip(state.found, state.words, strict=True)
            ]
        )

    @cached_property
    def missed(self) -> list[Entry]:
        """When there are too many to list, short rare words are the first to go."""
        missed = self.state.missed
        kept = set(sorted(missed, key=lambda answer: not answer.familiar)[:MAX_LISTED])
        return self._arranged([self._entry(answer) for answer in missed if answer in kept])

    @property
    def unlisted(self) -> int:
        return len(self.state.missed) - len(self.missed)

    @property
    def in_overtime(self) -> list[Entry]:
        return [entry for entry in self.found if entry.overtime]

    def _entry(self, answer: Answer, **more: bool) -> Entry:
        puzzle = self.state.puzzle
        percent = self.crowd.percent(answer.word) if self.crowd else None
        return entry_for(answer, puzzle.game, puzzle.board, percent=percent, **more)

    def _arranged(self, listed: list[Entry]) -> list[Entry]:
        return self.order.arrange(listed) if self.order else listed

    # The grid

    @cached_property
    def grid(self) -> str:
        return self.state.puzzle.game.grid(self.state.puzzle.board)

    @cached_property
    def points_map(self) -> heat.HeatMap:
        return heat.points_map(self.grid, self.state.answers)

    @cached_property
    def search_map(self) -> heat.HeatMap:
        return heat.search_map(self.grid, (play.trail for play in self.state.words))

    @property
    def overlooked(self) -> tuple[heat.Spot, heat.Spot] | None:
        return heat.most_overlooked(self.points_map, self.search_map) if self.found else None
