"""Making a room, and who sits in it."""

from datetime import datetime

from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from puzzles.accounts.models import Player
from puzzles.accounts.names import is_taken
from puzzles.accounts.visitors import Visitor
from puzzles.core.codes import new_code
from puzzles.core.models import Round
from puzzles.together.rooms.models import MAX_PLAYERS, MAX_SCREENS, REPORT_EVERY, Room, Seat


class Declined(Exception):
    """The message is meant for the player."""


@transaction.atomic
def make_room(player: Player, game: str, nickname: str) -> Room:
    created = False
    while not created:
        defaults = {"choices": {"game": game}}
        room, created = Room.objects.get_or_create(code=new_code(), defaults=defaults)
    room.seats.create(
        player=player, nickname=nickname, plays=bool(nickname), hosts=True, made_room=True
    )
    return room


def lock_room(room: Room) -> Room:
    """The room as it stands, with every other change to it held off. Needs a transaction."""
    return Room.objects.select_for_update().get(pk=room.pk)


def barrier(room: Room, seat: Seat | None, *, plays: bool = True) -> str:
    """What keeps someone out: "removed", "locked" or "full", or else nothing."""
    if seat and seat.is_removed:
        return "removed"
    if seat and seat.is_in and seat.plays == plays:
        return ""
    if room.locked and not (seat and (seat.made_room or seat.is_in)):
        return "locked"
    if seat and seat.made_room and not plays:
        return ""
    taken = room.seats.filter(status=Seat.Status.IN, plays=plays).count()
    return "full" if taken >= (MAX_PLAYERS if plays else MAX_SCREENS) else ""


@transaction.atomic
def join(room: Room, visitor: Visitor, nickname: str) -> str:
    """Seats a player, or a screen if there is no nickname. Returns the `barrier`, if any."""
    room, player = lock_room(room), visitor.player
    seats = list(room.seats.all())
    seat = next((each for each in seats if player and each.player_id == player.pk), None)
    if reason := barrier(room, seat, plays=bool(nickname)):
        return reason
    if nickname and is_taken(nickname, (each.nickname for each in seats if each != seat)):
        raise Declined(_("Someone in this room has that name. Add an initial, or pick another."))
    seat = seat or Seat(room=room, player=visitor.ensure_player())
    seat.nickname, seat.plays = nickname or seat.nickname, bool(nickname)
    seat.status, seat.seen_at = Seat.Status.IN, timezone.now()
    seat.save()
    room.change(active_at=seat.seen_at)
    return ""


@transaction.atomic
def leave(seat: Seat) -> None:
    """A host hands over to the player who has been in longest, and is still here."""
    room, now = lock_room(seat.room), timezone.now()
    room.seats.filter(pk=seat.pk, status=Seat.Status.IN).update(
        status=Seat.Status.LEFT, hosts=False
    )
    here = [each for each in room.seats.order_by("-plays", "pk") if each.is_here(now)]
    if seat.hosts and here:
        make_host(next((each for each in here if each.made_room), here[0]))
    room.change()


def make_host(seat: Seat) -> None:
    Seat.objects.filter(room=seat.room_id).exclude(pk=seat.pk).update(hosts=False)
    Seat.objects.filter(pk=seat.pk).update(hosts=True)


@transaction.atomic
def remove(room: Room, seat: Seat) -> None:
    room, now = lock_room(room), timezone.now()
    if seat.made_room:
        raise Declined(_("Whoever made a room can’t be removed from it."))
    room.seats.filter(pk=seat.pk).update(status=Seat.Status.REMOVED, hosts=False)
    rounds = Round.objects.filter(player=seat.player_id, puzzle__heat__room=room)
    rounds.exclude(closes_at__lte=now).update(closes_at=now)
    room.change()


def let_back(room: Room, seat: Seat) -> None:
    """They may join again, if the room is open and has space."""
    room.seats.filter(pk=seat.pk, status=Seat.Status.REMOVED).update(status=Seat.Status.LEFT)
    room.change()


def report_in(seat: Seat, now: datetime) -> None:
    """Notes that a seat's page is open. Most calls write nothing."""
    if seat.is_in and seat.seen_at + REPORT_EVERY <= now:
        Seat.objects.filter(pk=seat.pk).update(seen_at=now)
        if seat.room.active_at + REPORT_EVERY <= now:
            Room.objects.filter(pk=seat.room_id).update(active_at=now)
