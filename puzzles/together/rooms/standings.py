"""How the players of a room stand: in one round, and over all of them."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime
from functools import cached_property
from typing import NamedTuple, Self

from django.db.models import Sum

from puzzles.core.models import Move, Puzzle, Round
from puzzles.kit import END, START, WORD, Play, Result
from puzzles.together.rooms.models import Heat, Phase, Score, Scoring, Seat


class Line(NamedTuple):
    """One row of a table. Players with equal points share a place."""

    seat: Seat
    points: int = 0
    word_count: int = 0
    finished: bool = False
    place: int = 0


def ranked(lines: Iterable[Line]) -> list[Line]:
    ordered = sorted(lines, key=lambda line: (-line.points, line.seat.pk))
    places: dict[int, int] = {}
    return [
        line._replace(place=places.setdefault(line.points, row))
        for row, line in enumerate(ordered, 1)
    ]


@dataclass(frozen=True)
class Sheet:
    """The score sheet of one round."""

    heat: Heat
    puzzle: Puzzle
    seats: list[Seat]
    now: datetime

    @classmethod
    def read(cls, heat: Heat, now: datetime) -> Self:
        return cls(heat, heat.puzzle, list(Seat.objects.filter(room=heat.room_id)), now)

    @property
    def is_over(self) -> bool:
        return self.heat.phase(self.now) is Phase.OVER

    @property
    def is_team(self) -> bool:
        return self.heat.way is Scoring.TEAM

    @cached_property
    def lines(self) -> list[Line]:
        """All who played, and while the round is on, all who still could."""
        rounds = Round.objects.filter(puzzle=self.puzzle)
        summaries = rounds.values_list("player", "score", "word_count", "closes_at")
        by_player = {summary[0]: summary[1:] for summary in summaries}
        lines = []
        for seat in self.seats:
            if seat.player_id in by_player and not seat.is_removed:
                points, word_count, closes_at = by_player[seat.player_id]
                if (counted := self._counted(seat)) is not None:
                    points, word_count = sum(play.points for play in counted), len(counted)
                # Not by `now`, which may be from just before the move that closed the round.
                finished = self.is_over or closes_at not in (None, self.heat.closes_at)
                lines.append(Line(seat, points, word_count, finished))
            elif seat.plays and seat.is_in and not self.is_over:
                lines.append(Line(seat))
        return ranked(lines)

    def _counted(self, seat: Seat) -> list[Play] | None:
        """The words that make up a player's points, where their round's own score does not."""
        if self.is_team:
            return self.words_of(seat)
        if self.heat.way is Scoring.UNIQUE and self.is_over:
            return [play for play in self.words_of(seat) if self.finders[play.word] == 1]
        return None

    @property
    def all_have_finished(self) -> bool:
        """Someone with a round open is waited for even if their phone is locked."""
        waited_for = [line for line in self.lines if line.seat.is_in and line.seat.plays]
        return any(line.finished for line in waited_for) and all(
            line.finished for line in waited_for
        )

    def scores(self) -> list[Score]:
        return [
            Score(heat=self.heat, seat=seat, place=place, points=points, word_count=word_count)
            for seat, points, word_count, _, place in self.lines
        ]

    # The words

    @cached_property
    def plays(self) -> list[tuple[int, Play]]:
        """Everyone's, each with its player's id. Rivals' are a secret until the round is over."""
        if not (self.is_team or self.is_over):
            return []
        moves = Move.objects.filter(round__puzzle=self.puzzle, overtime=False).order_by("pk")
        rows = moves.exclude(kind__in=(START, END)).values_list(
            "round__player", "kind", "word", "points"
        )
        return [(player, Play(kind, word, points)) for player, kind, word, points in rows]

    @cached_property
    def _words(self) -> dict[int, list[Play]]:
        found: dict[int, dict[str, Play]] = defaultdict(dict)
        for player, play in self.plays:
            if play.kind == WORD:
                # Where a move can be undone, a word may have been played twice.
                found[player][play.word] = play
        return {player: list(words.values()) for player, words in found.items()}

    def words_of(self, seat: Seat) -> list[Play]:
        return [] if seat.is_removed else self._words.get(seat.player_id, [])

    @cached_property
    def finders(self) -> Counter[str]:
        """How many players found each word."""
        return Counter(play.word for seat in self.seats for play in self.words_of(seat))

    @cached_property
    def team_result(self) -> Result:
        puzzle = self.puzzle
        return puzzle.game.result(puzzle.board, [play for _, play in self.plays], puzzle.lexicon)


def running_table(sheet: Sheet) -> list[Line]:
    """Everyone's points from all of the room's rounds, of which this sheet's is the last."""
    earlier = Score.objects.filter(heat__room=sheet.heat.room_id).values_list("seat")
    totals = Counter(dict(earlier.annotate(total=Sum("points"))))
    totals.update({line.seat.pk: line.points for line in sheet.lines})
    seats = (seat for seat in sheet.seats if seat.pk in totals and not seat.is_removed)
    return ranked(Line(seat, totals[seat.pk]) for seat in seats)


def all_scores(heat: Heat | None, now: datetime) -> list[Score]:
    """Those of a room's finished rounds, given its latest."""
    if heat is None:
        return []
    earlier = Score.objects.filter(heat__room=heat.room_id).exclude(
        seat__status=Seat.Status.REMOVED
    )
    earlier = earlier.select_related("seat", "heat__puzzle").defer("heat__puzzle__stored_board")
    latest = Sheet.read(heat, now).scores() if heat.phase(now) is Phase.OVER else []
    return [*earlier.order_by("heat__number", "place", "seat"), *latest]
