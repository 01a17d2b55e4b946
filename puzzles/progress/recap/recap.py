"""Compares a finished round with its board's answers, and with the day's other players."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, Self

from django.http import HttpRequest
from django.urls import reverse
from django.utils.translation import ngettext

from lexicon.words import Status
from puzzles.core.state import RoundState
from puzzles.kit import Answer, clues
from puzzles.progress.recap import entries, heat_map
from puzzles.progress.recap.entries import MAX_LISTED, ListedWord, SortOrder, listed_word
from puzzles.progress.recap.find_rates import FindRates, find_rates_for
from puzzles.progress.recap.lessons import Lesson, Relation, lesson_of, near_misses, untaught

ORDER_COOKIE = "word_order"
# A longer list of familiar words shows half as many, and folds the rest.
MAX_UNFOLDED = 60
MIN_PLAYERS = 2
FIT_FOR_A_CLUE = {Status.FAMILIAR, Status.VALID}


@dataclass(frozen=True)
class Recap:
    state: RoundState
    # The page's query string, which may ask for an order, and for rare words to stay folded.
    query: Mapping[str, Any]
    # The name of the order that this browser chose last.
    remembered: str = ""

    @classmethod
    def for_request(cls, state: RoundState, request: HttpRequest) -> Self:
        return cls(state, request.GET, request.COOKIES.get(ORDER_COOKIE, ""))

    @cached_property
    def find_rates(self) -> FindRates | None:
        """None while the round is open, and until there are two players to compare."""
        state = self.state
        if not state.answers_are_open or state.puzzle.date is None:
            return None
        find_rates = find_rates_for(state.puzzle, state.puzzle.date, state.now)
        return find_rates if find_rates.players >= MIN_PLAYERS else None

    # The lists

    @cached_property
    def orders(self) -> list[SortOrder]:
        return [
            entries.LONGEST,
            entries.ALPHABETICAL,
            *([entries.POPULAR] if self.find_rates else []),
        ]

    @cached_property
    def asked_order(self) -> SortOrder | None:
        return entries.chosen_order(self.query, [*self.orders, entries.FAMILIAR, entries.PLAYED])

    @cached_property
    def order(self) -> SortOrder | None:
        """With none, found words stand as they were played, and missed ones longest first."""
        order = self.asked_order or entries.chosen_order({"order": self.remembered}, self.orders)
        return None if order is entries.PLAYED else order

    @cached_property
    def addresses(self) -> tuple[str, str]:
        """Of the round's page, and of its lists alone."""
        puzzle = self.state.puzzle
        return puzzle.get_absolute_url(), reverse("review-words", args=[puzzle.slug, puzzle.key])

    @property
    def is_folded(self) -> bool:
        """An address that names an order lists every word, unless it says `fold` too."""
        return self.asked_order in (None, entries.FAMILIAR) or "fold" in self.query

    @cached_property
    def found(self) -> list[ListedWord]:
        state = self.state
        answers = {answer.word for answer in state.answers}
        return self._arranged(
            [
                self._entry(
                    Answer(
                        found.word,
                        found.points,
                        found.word in self._familiar
                        if found.word in answers
                        else state.lexicon.is_familiar(found.word),
                        play.trail,
                    ),
                    overtime=found.overtime,
                    hidden=found.hidden,
                )
                for found, play in zip(state.found, state.words, strict=True)
            ]
        )

    @cached_property
    def missed(self) -> list[ListedWord]:
        """When there are too many to list, short rare words are the first to go."""
        missed = self.state.missed
        if len(missed) > MAX_LISTED:
            kept = set(sorted(missed, key=lambda answer: not answer.familiar)[:MAX_LISTED])
            missed = [answer for answer in missed if answer in kept]
        return self._arranged([self._entry(self._as_counted(answer)) for answer in missed])

    @cached_property
    def familiar_missed(self) -> tuple[list[ListedWord], list[ListedWord]]:
        """Those to show, and those to fold away."""
        familiar = [entry for entry in self.missed if entry.familiar]
        shown = MAX_UNFOLDED // 2 if len(familiar) > MAX_UNFOLDED else MAX_UNFOLDED
        return familiar[:shown], familiar[shown:]

    @cached_property
    def others_missed(self) -> list[ListedWord]:
        return [entry for entry in self.missed if not entry.familiar]

    @property
    def others_title(self) -> str:
        """Regional spellings and short words are folded away too, and they are not rare."""
        count = len(self.others_missed)
        if all(entry.rare for entry in self.others_missed):
            return ngettext("%(count)s rare word", "%(count)s rare words", count) % {"count": count}
        return ngettext("%(count)s other word", "%(count)s other words", count) % {"count": count}

    @property
    def unlisted(self) -> int:
        return len(self.state.missed) - len(self.missed)

    @property
    def in_overtime(self) -> list[ListedWord]:
        return [entry for entry in self.found if entry.overtime]

    @cached_property
    def _familiar(self) -> set[str]:
        return {answer.word for answer in self.state.familiar_answers}

    def _as_counted(self, answer: Answer) -> Answer:
        """An old board may have counted a word that is now a regional or a sensitive one."""
        is_stale = answer.familiar and answer.word not in self._familiar
        return replace(answer, familiar=False) if is_stale else answer

    def _entry(self, answer: Answer, **more: bool) -> ListedWord:
        puzzle, lexicon = self.state.puzzle, self.state.lexicon
        percent = self.find_rates.percent(answer.word) if self.find_rates else None
        well_known = not lexicon.is_rare(answer.word)
        return listed_word(
            answer, puzzle.game, puzzle.board, percent=percent, well_known=well_known, **more
        )

    def _arranged(self, listed: list[ListedWord]) -> list[ListedWord]:
        return self.order.arrange(listed) if self.order else listed

    # The lessons

    @cached_property
    def _teachable(self) -> list[Answer]:
        """A word that was revealed was not overlooked, and was worth nothing."""
        revealed = clues.forfeited(self.state.clue_words)
        return [answer for answer in self.state.missed_familiar if answer.word not in revealed]

    @cached_property
    def lessons(self) -> list[Lesson]:
        """At least one, if any familiar word was missed and not revealed."""
        state, missed = self.state, self._teachable
        if not missed:
            return []
        found = [play.word for play in state.words]
        not_clues = {word for word in found if state.lexicon.status(word) not in FIT_FOR_A_CLUE}
        language = state.lexicon.language
        near = (
            near_misses(found, missed, not_clues, language)
            if state.puzzle.game.has_fixed_letters
            else []
        )
        return near or [lesson_of(Relation.BEST, "", missed)]

    @cached_property
    def later_lessons(self) -> list[Lesson]:
        """All but the first, and then the best words through the tile that was most overlooked."""
        later = self.lessons[1:]
        if self.grid and (cells := self.overlooked):
            cell = self.points_map.cells.index(cells[0])
            missed = untaught(self._teachable, self.lessons)
            if through := [answer for answer in missed if cell in answer.trail]:
                later.append(lesson_of(Relation.TILE, cells[0].letter, through, cell))
        return later

    # The grid

    @cached_property
    def grid(self) -> str:
        return self.state.puzzle.game.grid(self.state.puzzle.board)

    @cached_property
    def points_map(self) -> heat_map.HeatMap:
        return heat_map.points_map(self.grid, self.state.answers)

    @cached_property
    def search_map(self) -> heat_map.HeatMap:
        return heat_map.search_map(self.grid, (play.trail for play in self.state.words))

    @property
    def overlooked(self) -> tuple[heat_map.HeatMapCell, heat_map.HeatMapCell] | None:
        return heat_map.most_overlooked(self.points_map, self.search_map) if self.found else None
