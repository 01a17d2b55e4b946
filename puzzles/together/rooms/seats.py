"""Making a room, and who sits in it."""

from datetime import datetime

from django.db import transaction
from django.db.models import F, Q, QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _

from puzzles.accounts.models import Player
from puzzles.accounts.visitors import Visitor
from puzzles.core.links import new_code
from puzzles.core.models import Round
from puzzles.screening.names import is_taken
from puzzles.together.rooms.members import Member
from puzzles.together.rooms.models import (
    MARK_SEEN_EVERY,
    MAX_PLAYERS,
    MAX_SCREENS,
    Room,
    Score,
    Seat,
)
from puzzles.together.rooms.standings import forget_scores


class RoomError(Exception):
    """The message is meant for the player."""


@transaction.atomic
def make_room(player: Player, game: str, nickname: str, *, for_pupils: bool = False) -> Room:
    created = False
    while not created:
        defaults = {"choices": {"game": game}, "for_pupils": for_pupils}
        room, created = Room.objects.get_or_create(code=new_code(), defaults=defaults)
    room.seats.create(
        player=player, nickname=nickname, plays=bool(nickname), hosts=True, made_room=True
    )
    return room


def lock_room(room: Room) -> Room:
    """The room as it stands, with every other change to it held off. Needs a transaction."""
    return Room.objects.select_for_update().get(pk=room.pk)


def reason_to_refuse(room: Room, seat: Seat | None, *, plays: bool = True) -> str:
    """What keeps someone out: "removed", "locked" or "full", or else nothing."""
    if seat and seat.is_removed:
        return "removed"
    if seat and seat.is_in and seat.plays == plays:
        return ""
    if room.locked and not (seat and (seat.made_room or seat.is_in)):
        return "locked"
    if seat and seat.made_room and not plays:
        return ""
    return "full" if _is_full(room, plays=plays) else ""


def _is_full(room: Room, *, plays: bool) -> bool:
    if room.for_pupils:
        # No child is turned away. The class has a limit of its own.
        return False
    taken = room.seats.filter(status=Seat.Status.IN, plays=plays).count()
    return taken >= (MAX_PLAYERS if plays else MAX_SCREENS)


@transaction.atomic
def join(room: Room, visitor: Visitor, nickname: str) -> str:
    """Seats a player, or with no nickname a screen. Returns the `reason_to_refuse`, if any."""
    room, player = lock_room(room), visitor.player
    seats = list(room.seats.all())
    seat = next((each for each in seats if player and each.player_id == player.pk), None)
    if reason := reason_to_refuse(room, seat, plays=bool(nickname)):
        return reason
    if nickname and is_taken(nickname, (each.nickname for each in seats if each != seat)):
        raise RoomError(_("Someone in this room has that name. Add an initial, or pick another."))
    seat = seat or Seat(room=room, player=visitor.ensure_player())
    seat.nickname, seat.plays = nickname or seat.nickname, bool(nickname)
    seat.status, seat.seen_at = Seat.Status.IN, timezone.now()
    seat.save()
    _take_back_hosting(seat)
    room.save_change(active_at=seat.seen_at)
    return ""


@transaction.atomic
def join_as_member(room: Room, player: Player, member: Member) -> Seat:
    """Seats someone in a room for pupils. If there is a `reason_to_refuse`, they stay out."""
    room = lock_room(room)
    seat = room.seats.filter(player=player).first()
    seat = seat or Seat(room=room, player=player, status=Seat.Status.LEFT)
    seat.hosts = seat.made_room = member.hosts
    if not reason_to_refuse(room, seat, plays=not member.hosts):
        seat.nickname, seat.plays = member.name or seat.nickname, not member.hosts
        seat.status, seat.seen_at = Seat.Status.IN, timezone.now()
        seat.save()
        room.save_change(active_at=seat.seen_at)
    return seat


@transaction.atomic
def change_seats(seats: QuerySet[Seat], **fields: object) -> None:
    """Updates seats in any number of rooms, and lets their open pages know."""
    Room.objects.filter(seats__in=seats).update(version=F("version") + 1)
    seats.update(**fields)


@transaction.atomic
def delete_seats(seats: QuerySet[Seat]) -> None:
    """For a player whose rounds are being deleted too, which may change their rivals' points."""
    Room.objects.filter(seats__in=seats).update(version=F("version") + 1)
    Score.objects.filter(heat__room__seats__in=seats).delete()
    seats.delete()


@transaction.atomic
def leave(seat: Seat) -> None:
    """A host hands over to the player who has been in longest, and is still here."""
    room, now = lock_room(seat.room), timezone.now()
    room.seats.filter(pk=seat.pk, status=Seat.Status.IN).update(
        status=Seat.Status.LEFT, hosts=False, acting_host=False
    )
    here = [each for each in room.seats.order_by("-plays", "pk") if each.is_here(now)]
    if seat.hosts and here and not room.for_pupils:
        _make_host(next((each for each in here if each.made_room), here[0]))
    room.save_change()


def _make_host(seat: Seat) -> None:
    Seat.objects.filter(room=seat.room_id).update(hosts=Q(pk=seat.pk), acting_host=False)


def make_acting_host(seat: Seat) -> None:
    """Lends them the powers of a host who is away."""
    Seat.objects.filter(room=seat.room_id).update(acting_host=Q(pk=seat.pk))


def _take_back_hosting(seat: Seat) -> None:
    """When a host is back, whoever ran the room meanwhile is a player again."""
    if not seat.is_host or seat.room.for_pupils:
        return
    others = Seat.objects.filter(room=seat.room_id).exclude(pk=seat.pk)
    deputies = Q(acting_host=True) | Q(hosts=True) if seat.made_room else Q(acting_host=True)
    if others.filter(deputies).exists():
        _make_host(seat)
        seat.room.save_change()


@transaction.atomic
def remove(room: Room, seat: Seat) -> None:
    room, now = lock_room(room), timezone.now()
    if seat.made_room:
        raise RoomError(_("Whoever made a room can’t be removed from it."))
    if seat.hosts:
        raise RoomError(_("The host can’t be removed."))
    unless_removed = room.seats.filter(pk=seat.pk).exclude(status=Seat.Status.REMOVED)
    if unless_removed.update(status=Seat.Status.REMOVED, removed_at=now, acting_host=False):
        rounds = Round.objects.filter(player=seat.player_id, puzzle__heat__room=room)
        rounds.exclude(closes_at__lte=now).update(closes_at=now)
        forget_scores(room)
        room.save_change()


@transaction.atomic
def let_back(room: Room, seat: Seat) -> bool:
    """Undoes `remove`. Returns whether they are in: if the room has filled up, they must wait."""
    room = lock_room(room)
    seat.refresh_from_db()
    if seat.is_removed and not seat.player.is_deleted:
        rounds = Round.objects.filter(player=seat.player_id, puzzle__heat__room=room)
        for round_ in rounds.filter(closes_at=seat.removed_at).select_related("puzzle__heat"):
            rounds.filter(pk=round_.pk).update(closes_at=round_.puzzle.heat.closes_at)
        seat.status = Seat.Status.LEFT if _is_full(room, plays=seat.plays) else Seat.Status.IN
        seat.removed_at = None
        seat.save(update_fields=["status", "removed_at"])
        forget_scores(room)
        room.save_change()
    return seat.is_in


def mark_seen(seat: Seat, now: datetime) -> None:
    """Notes that a seat's page is open. Most calls write nothing."""
    if seat.is_in and seat.seen_at + MARK_SEEN_EVERY <= now:
        # A roster keeps the seat in memory, for the next poll to find.
        seat.seen_at = now
        Seat.objects.filter(pk=seat.pk).update(seen_at=now)
        _take_back_hosting(seat)
        if seat.room.active_at + MARK_SEEN_EVERY <= now:
            seat.room.active_at = now
            Room.objects.filter(pk=seat.room_id).update(active_at=now)
