"""Finds the room that an address names, and the visitor's seat in it."""

from functools import wraps
from http import HTTPStatus
from typing import Any

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils import timezone

from puzzles.accounts.decorators import View, players_only
from puzzles.accounts.models import Player
from puzzles.accounts.visitors import visitor_of
from puzzles.core.links import read_code
from puzzles.together.rooms import heats
from puzzles.together.rooms.members import membership
from puzzles.together.rooms.models import MAX_PLAYERS, Phase, Room, Seat
from puzzles.together.rooms.status import read_status, recent_status
from puzzles.together.rooms.viewer import Viewer
from puzzles.web.rates import WRONG_CODES

STATUSES = {"unknown": HTTPStatus.NOT_FOUND, "idle": HTTPStatus.GONE, "expired": HTTPStatus.GONE}


def refusal_page(
    request: HttpRequest, reason: str, room: Room | None = None, seat: Seat | None = None
) -> HttpResponse:
    """For a room that is unknown, private, idle, expired, locked or full, or that removed them."""
    context = {"reason": reason, "room": room, "seat": seat, "max_players": MAX_PLAYERS}
    context["sign_in_url"] = reverse(settings.PUPIL_HOME_URL)
    status = STATUSES.get(reason, HTTPStatus.FORBIDDEN)
    return render(request, "rooms/refused.html", context, status=status)


def _room_and_seat(code: str, player: Player | None) -> tuple[Room | None, Seat | None]:
    """One query for someone who has a seat, as most who ask do."""
    if player:
        for seat in player.seats.select_related("room__heat").filter(room__code=code):
            return seat.room, seat
    return Room.objects.select_related("heat").filter(code=code).first(), None


def with_room(view: View) -> View:
    """Calls a view with the room and the visitor's seat, or None, in place of the code."""

    @players_only
    def in_ordinary_room(
        request: HttpRequest, room: Room | None, seat: Seat | None, **kwargs: Any
    ) -> HttpResponse:
        now = timezone.now()
        if room is None:
            return refusal_page(request, "unknown")
        if visitor_of(request).is_pupil:
            return refusal_page(request, "private")
        if room.has_expired(now):
            if room.heat:
                heats.end(room, room.heat, now)
            return refusal_page(request, "expired", room, seat)
        if seat is None and room.is_idle(now):
            return refusal_page(request, "idle", room)
        return view(request, room, seat, **kwargs)

    @wraps(view)
    def found(request: HttpRequest, code: str, **kwargs: Any) -> HttpResponse:
        visitor = visitor_of(request)
        room, seat = _room_and_seat(read_code(code), visitor.player)
        # The whole school shares an address, so one child's wrong codes must keep no member out.
        if room and room.for_pupils and membership().member(room, visitor):
            return view(request, room, seat, **kwargs)
        if seat is None:
            # Only wrong codes count. Once they run out, a right one must look no different.
            WRONG_CODES.count(request, dry_run=room is not None)
        if room and room.for_pupils:
            return refusal_page(request, "private")
        return in_ordinary_room(request, room, seat, **kwargs)

    return found


def viewer_of(seat: Seat | None) -> Viewer | None:
    """None unless they are in the room. It is up to date with `seat.room`, which was just read."""
    if not (seat and seat.is_in):
        return None
    room, now = seat.room, timezone.now()
    # All of a room's pages load during its countdown, when no move can have changed it.
    status = recent_status(room.code, now) if room.phase(now) is Phase.COUNTDOWN else None
    if status is None or status.room.version != room.version:
        status = read_status(room.code, now)
    return Viewer.at(status, pk=seat.pk)


def with_viewer(view: View) -> View:
    """Calls a view with the room as the visitor sees it. Anyone else is sent to its join page."""

    @with_room
    @wraps(view)
    def seated(request: HttpRequest, room: Room, seat: Seat | None, **kwargs: Any) -> HttpResponse:
        viewer = viewer_of(seat)
        return view(request, viewer, **kwargs) if viewer else redirect(room)

    return seated
