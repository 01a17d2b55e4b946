"""Finds the room that an address names, and the visitor's seat in it."""

from collections.abc import Callable
from functools import wraps
from http import HTTPStatus
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone
from django.views.decorators.cache import never_cache

from puzzles.accounts.decorators import players_only
from puzzles.accounts.visitors import visitor_of
from puzzles.core.links import read_code
from puzzles.together.rooms import heats
from puzzles.together.rooms.models import MAX_PLAYERS, Room, Seat
from puzzles.together.rooms.snapshots import room_status
from puzzles.together.rooms.viewer import Viewer
from puzzles.web.rates import WRONG_CODES

View = Callable[..., HttpResponse]

STATUSES = {"unknown": HTTPStatus.NOT_FOUND, "idle": HTTPStatus.GONE, "expired": HTTPStatus.GONE}


def refusal_page(
    request: HttpRequest, reason: str, room: Room | None = None, seat: Seat | None = None
) -> HttpResponse:
    """The page for a room that is unknown, idle, expired, locked or full, or that removed them."""
    context = {"reason": reason, "room": room, "seat": seat, "max_players": MAX_PLAYERS}
    status = STATUSES.get(reason, HTTPStatus.FORBIDDEN)
    return render(request, "rooms/refused.html", context, status=status)


def with_room(view: View) -> View:
    """Calls a view with the room and the visitor's seat, or None, in place of the code."""

    @never_cache
    @players_only
    @wraps(view)
    def found(request: HttpRequest, code: str, **kwargs: Any) -> HttpResponse:
        room = Room.objects.select_related("heat").filter(code=read_code(code)).first()
        player, now = visitor_of(request).player, timezone.now()
        seat = room.seats.filter(player=player).first() if room and player else None
        if seat is None:
            # Only wrong codes count. Once they run out, a right one must look no different.
            WRONG_CODES.count(request, dry_run=room is not None)
        if room is None:
            return refusal_page(request, "unknown")
        if room.has_expired(now):
            if room.heat:
                heats.end(room, room.heat, now)
            return refusal_page(request, "expired", room, seat)
        if seat is None and room.is_idle(now):
            return refusal_page(request, "idle", room)
        return view(request, room, seat, **kwargs)

    return found


def viewer_of(seat: Seat | None) -> Viewer | None:
    """None unless they are in the room."""
    status = room_status(timezone.now(), pk=seat.pk) if seat and seat.is_in else None
    return status and Viewer.at(status)


def with_viewer(view: View) -> View:
    """Calls a view with the room as the visitor sees it. Anyone else is sent to its join page."""

    @with_room
    @wraps(view)
    def seated(request: HttpRequest, room: Room, seat: Seat | None, **kwargs: Any) -> HttpResponse:
        viewer = viewer_of(seat)
        return view(request, viewer, **kwargs) if viewer else redirect(room)

    return seated
