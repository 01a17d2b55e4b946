"""How the players of a room stand: in one round, and over all of them."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime
from functools import cached_property
from itertools import groupby
from typing import NamedTuple

from django.db.models import Sum

from puzzles.core.models import Move, Puzzle, Round
from puzzles.kit import END, START, Play, Result
from puzzles.together.rooms.models import Heat, Phase, Room, Score, Scoring, Seat

PODIUM_PLACES = 3


class StandingsRow(NamedTuple):
    """Players with equal points share a place."""

    seat: Seat
    points: int = 0
    word_count: int = 0
    finished: bool = False
    place: int = 0


class PodiumStep(NamedTuple):
    place: int
    points: int
    seats: list[Seat]


def ranked(rows: Iterable[StandingsRow]) -> list[StandingsRow]:
    ordered = sorted(rows, key=lambda row: (-row.points, row.seat.pk))
    places: dict[int, int] = {}
    return [
        row._replace(place=places.setdefault(row.points, number))
        for number, row in enumerate(ordered, 1)
    ]


@dataclass(frozen=True)
class Scoresheet:
    """Everyone's points and words in one round."""

    heat: Heat
    puzzle: Puzzle
    seats: list[Seat]
    now: datetime

    @property
    def is_over(self) -> bool:
        return self.heat.phase(self.now) is Phase.OVER

    @property
    def is_team(self) -> bool:
        return self.heat.scoring_method is Scoring.TEAM

    @cached_property
    def _seat_of_player(self) -> dict[int, Seat]:
        return {seat.player_id: seat for seat in self.seats}

    @cached_property
    def _rounds(self) -> dict[Seat, Round]:
        """Of all who played, unless they were removed. A login may have left a second attempt."""
        rounds = Round.objects.filter(puzzle=self.puzzle, attempt=1)
        return {
            seat: round_
            for round_ in rounds
            if (seat := self._seat_of_player.get(round_.player_id)) and not seat.is_removed
        }

    @cached_property
    def rows(self) -> list[StandingsRow]:
        """All who played, and while the round is on, all who still could."""
        rows = []
        for seat in self.seats:
            if round_ := self._rounds.get(seat):
                points, word_count = round_.score, round_.word_count
                if (counted := self._counted(seat)) is not None:
                    points, word_count = sum(play.points for play in counted), len(counted)
                # Not by `now`, which may be from just before the move that closed the round.
                finished = self.is_over or round_.closes_at not in (None, self.heat.closes_at)
                rows.append(StandingsRow(seat, points, word_count, finished))
            elif seat.plays and seat.is_in and not self.is_over:
                rows.append(StandingsRow(seat))
        return ranked(rows)

    def _counted(self, seat: Seat) -> list[Play] | None:
        """The words that make up a player's points, where their round's own score does not."""
        if self.is_team or (self.heat.scoring_method is Scoring.UNIQUE and self.is_over):
            return [play for play in self.words_of(seat) if play.word not in self.struck_words]
        return None

    @property
    def podium(self) -> list[PodiumStep]:
        """Players who tie stand on one step."""
        placed = (row for row in self.rows if row.points and row.place <= PODIUM_PLACES)
        return [
            PodiumStep(place, points, [row.seat for row in rows])
            for (place, points), rows in groupby(placed, lambda row: (row.place, row.points))
        ]

    @cached_property
    def all_have_finished(self) -> bool:
        """Someone with a round open is waited for even if their phone is locked."""
        waited_for = [row for row in self.rows if row.seat.is_in and row.seat.plays]
        return bool(waited_for) and all(row.finished for row in waited_for)

    # The words

    @cached_property
    def plays(self) -> list[tuple[Seat | None, Play]]:
        """Everyone's, in the order played. Rivals' are a secret until the round is over."""
        if not (self.is_team or self.is_over):
            return []
        moves = Move.objects.filter(round__puzzle=self.puzzle, overtime=False).order_by("pk")
        if not self.is_team:
            moves = moves.filter(round__attempt=1)
        rows = moves.exclude(kind__in=(START, END)).values_list(
            "round__player", "kind", "word", "points", "trail"
        )
        return [
            (self._seat_of_player.get(player), Play(kind, word, points, tuple(trail)))
            for player, kind, word, points, trail in rows
        ]

    def _result(self, plays: list[Play]) -> Result:
        return self.puzzle.game.result(self.puzzle.board, plays, self.puzzle.lexicon)

    @cached_property
    def _words(self) -> dict[Seat | None, list[Play]]:
        """The game says which words stand, since a move may have been undone."""
        plays = defaultdict(list)
        for seat, play in self.plays:
            plays[seat].append(play)
        if self.is_team:
            standing = set(self.team_result.words)
            return {seat: [p for p in own if p in standing] for seat, own in plays.items()}
        return {seat: list(self._result(own).words) for seat, own in plays.items()}

    def words_of(self, seat: Seat) -> list[Play]:
        return [] if seat.is_removed else self._words.get(seat, [])

    @cached_property
    def finders(self) -> dict[str, set[Seat]]:
        """The players who found each word."""
        finders = defaultdict(set)
        for seat in self.seats:
            for play in self.words_of(seat):
                finders[play.word].add(seat)
        return dict(finders)

    @cached_property
    def struck_words(self) -> set[str]:
        if self.heat.scoring_method is not Scoring.UNIQUE:
            return set()
        return {word for word, seats in self.finders.items() if len(seats) > 1}

    def late_words_of(self, seat: Seat) -> list[str]:
        """Those that were entered in time, but reached the server after the round had closed."""
        return self._rounds[seat].late_words.split() if seat in self._rounds else []

    @cached_property
    def late_count(self) -> int:
        return sum(len(self.late_words_of(seat)) for seat in self.seats)

    @property
    def entered_count(self) -> int:
        return self.late_count + sum(len(self.words_of(seat)) for seat in self.seats)

    # A team

    @cached_property
    def team_result(self) -> Result:
        return self._result([play for _, play in self.plays])

    @cached_property
    def board_is_full(self) -> bool:
        """Whether a team has found every word that the board's targets count."""
        if not self.is_team:
            return False
        counted = self.puzzle.game.counted_words(self.puzzle.board, self.puzzle.lexicon)
        return {play.word for play in self.team_result.words}.issuperset(counted)


def finished_sheets(room: Room, now: datetime, **which_heats: object) -> list[Scoresheet]:
    heats = room.heats.filter(closes_at__lte=now, **which_heats).select_related("puzzle")
    seats = list(room.seats.all())
    return [Scoresheet(heat, heat.puzzle, seats, now) for heat in heats.order_by("number")]


def store_scores(room: Room, now: datetime) -> None:
    Score.objects.bulk_create(
        Score(heat=sheet.heat, seat=row.seat, points=row.points)
        for sheet in finished_sheets(room, now, scores=None)
        for row in sheet.rows
    )


def forget_scores(room: Room) -> None:
    """For when who counts has changed, which in Unique changes their rivals' points too."""
    Score.objects.filter(heat__room=room).delete()


def running_table(room: Room, now: datetime) -> list[StandingsRow]:
    """Everyone's points from the finished rounds, but for any that the host left out."""
    stored = Score.objects.filter(heat__room=room, heat__left_out=False).values_list("seat")
    totals = Counter(dict(stored.annotate(total=Sum("points"))))
    for sheet in finished_sheets(room, now, scores=None, left_out=False):
        totals.update({row.seat.pk: row.points for row in sheet.rows})
    seats = room.seats.filter(pk__in=totals).exclude(status=Seat.Status.REMOVED)
    return ranked(StandingsRow(seat, totals[seat.pk]) for seat in seats)
