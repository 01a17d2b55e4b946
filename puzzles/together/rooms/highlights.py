"""The words that a room makes a feature of. None is ever a quiet or a sensitive one."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from lexicon.live import current_lexicon
from puzzles.kit import Answer
from puzzles.together.rooms.models import Seat
from puzzles.together.rooms.standings import Scoresheet

MAX_UNIQUE_FINDS = 8


class FoundWord(NamedTuple):
    word: str
    points: int
    seat: Seat
    # How many other players found it too.
    others: int


@dataclass(frozen=True)
class Highlights:
    sheet: Scoresheet

    def is_fit_to_show(self, word: str) -> bool:
        lexicon = current_lexicon()
        if word in self.sheet.puzzle.put_back_words:
            return self.sheet.puzzle.lexicon.is_askable(word)
        is_unlisted = lexicon.status(word) is None
        return lexicon.is_askable(word) or (is_unlisted and word in self.sheet.puzzle.own_words)

    @cached_property
    def finds(self) -> list[FoundWord]:
        """Each word once, with whoever found it first, in the order found."""
        finds: dict[str, FoundWord] = {}
        for seat, play in self.sheet.plays:
            finders = self.sheet.finders.get(play.word, set())
            # A word that was undone may have been played again, for other points.
            if seat and seat in finders and play in self.sheet.words_of(seat):
                find = FoundWord(play.word, play.points, seat, len(finders) - 1)
                finds.setdefault(play.word, find)
        return [find for find in finds.values() if self.is_fit_to_show(find.word)]

    @property
    def longest(self) -> FoundWord | None:
        return max(self.finds, key=lambda find: (len(find.word), find.points), default=None)

    @cached_property
    def unique_finds(self) -> list[FoundWord]:
        """Words that only one player found: each player's best, and then the best of the rest."""
        if self.sheet.is_team or len(self.sheet.rows) < 2:
            return []
        lone = sorted((f for f in self.finds if not f.others), key=lambda find: -find.points)
        best = {find.seat: find for find in reversed(lone)}
        return sorted(lone, key=lambda find: best[find.seat] != find)[:MAX_UNIQUE_FINDS]

    @cached_property
    def best_missed(self) -> Answer | None:
        sheet, puzzle = self.sheet, self.sheet.puzzle
        if not sheet.is_over:
            return None
        plays = [play for _, play in sheet.plays]
        played = {play.word for play in plays}
        answers = puzzle.game.answers(puzzle.board, puzzle.lexicon)
        missed = (
            answer
            for answer in puzzle.game.missed(puzzle.board, plays, answers)
            if answer.word not in played and self.is_fit_to_show(answer.word)
        )
        return max(missed, key=lambda a: (a.familiar, a.points, len(a.word)), default=None)
