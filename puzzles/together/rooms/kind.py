from datetime import datetime

from django.db.models import Q, QuerySet
from django.utils.translation import gettext as _

from puzzles.accounts.models import Player
from puzzles.accounts.visitors import Visitor
from puzzles.core.kinds import Kind
from puzzles.core.models import Puzzle, Round
from puzzles.core.registry import register_kind
from puzzles.kit import Phrase, Reason, Refusal
from puzzles.together.rooms.models import Heat, Phase, Room, Scoring, Seat
from puzzles.together.rooms.standings import Scoresheet


class RoomKind(Kind):
    """A round in which a room's players are rivals.

    A puzzle is kept in memory, and `puzzle.heat` with it. Whatever can change is read afresh.
    """

    name = "room"
    label = Phrase.in_context("kind of puzzle", "Room")
    template = "rooms/kind.html"
    screens = Kind.screens | {
        "ready": "rooms/kind.html#ready",
        "over": "rooms/kind.html#over",
        "finish": "rooms/kind.html#finish",
    }
    won_by_target = False
    counts_in_stats = False
    can_be_shared = False
    allows_overtime = False
    allows_hints = False
    waits_for_start = True

    def title(self, puzzle: Puzzle) -> str:
        heat = puzzle.heat
        return _("Room %(code)s, round %(number)s") % {"code": heat.room, "number": heat.number}

    def address(self, puzzle: Puzzle) -> str:
        return puzzle.heat.room.get_absolute_url()

    def may_start(self, puzzle: Puzzle, visitor: Visitor) -> bool:
        player = visitor.player
        seats = Seat.objects.filter(room__heat__puzzle=puzzle, plays=True, status=Seat.Status.IN)
        return player is not None and seats.filter(player=player).exists()

    def before_start(self, puzzle: Puzzle, now: datetime) -> None:
        # The lock keeps a round from opening just as the host closes them all.
        phase = Heat.objects.select_for_update().get(puzzle=puzzle).phase(now)
        if phase is not Phase.PLAYING:
            raise Refusal(Reason.ROUND_OVER if phase is Phase.OVER else Reason.NOT_STARTED)

    def deadline(self, puzzle: Puzzle, now: datetime) -> datetime | None:
        return puzzle.heat.deadline

    def answers_are_open(self, puzzle: Puzzle, round_: Round, now: datetime) -> bool:
        closed = Heat.objects.filter(puzzle=puzzle, closes_at__lte=now)
        return round_.is_over(now) and closed.exists()

    def struck_words(self, puzzle: Puzzle, now: datetime) -> set[str]:
        if puzzle.heat.scoring_method is not Scoring.UNIQUE:
            return set()
        seats = list(Seat.objects.filter(room=puzzle.heat.room_id))
        return Scoresheet(Heat.objects.get(puzzle=puzzle), puzzle, seats, now).struck_words

    def known_boards(self, player: Player) -> Q:
        """The host's own puzzle, which its players may also have met by its link."""
        return ~Q(puzzle__own_words=[])

    def secret_puzzles(self, now: datetime) -> QuerySet[Puzzle]:
        return Puzzle.objects.filter(kind=self.name, heat__closes_at__gt=now)

    def is_won(self, round_: Round, now: datetime) -> bool:
        """The room's own pages say who won, and no stat asks."""
        return False


class TeamKind(RoomKind):
    """A round in which they fill one list. With no rival to wrong, hints are allowed."""

    name = "room-team"
    label = Phrase.in_context("kind of puzzle", "Room, as a team")
    screens = RoomKind.screens | {"finish": "rooms/kind.html#finish_together"}
    allows_hints = True
    shares_moves = True


class PupilsRoomKind(RoomKind):
    name = "class-room"
    label = Phrase.in_context("kind of puzzle", "Room, for a class")
    open_to_pupils = True


class PupilsTeamKind(TeamKind):
    name = "class-team"
    label = Phrase.in_context("kind of puzzle", "Room, for a class as a team")
    open_to_pupils = True


ROOM = register_kind(RoomKind())
TEAM = register_kind(TeamKind())
PUPILS_ROOM = register_kind(PupilsRoomKind())
PUPILS_TEAM = register_kind(PupilsTeamKind())


def kind_for(room: Room, scoring: Scoring) -> Kind:
    if scoring is Scoring.TEAM:
        return PUPILS_TEAM if room.for_pupils else TEAM
    return PUPILS_ROOM if room.for_pupils else ROOM
