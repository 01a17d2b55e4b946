"""A room's one address, which shows whatever is going on in it, and the poll that keeps it live."""

from dataclasses import replace
from http import HTTPStatus
from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.template.loader import render_to_string
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from puzzles.accounts.visitors import visitor_of
from puzzles.core.access import NotServed, open_round
from puzzles.core.state import OVER
from puzzles.core.views.puzzles import round_context
from puzzles.together.rooms.models import Room, Seat
from puzzles.together.rooms.seats import mark_seen
from puzzles.together.rooms.snapshots import room_status
from puzzles.together.rooms.viewer import Viewer
from puzzles.together.rooms.views.access import viewer_of, with_room, with_viewer
from puzzles.together.rooms.views.entering import join_page
from puzzles.web.lanes import PUZZLES, SHEDDABLE, in_lane
from puzzles.web.rates import ROOM_POLLS, limited


@require_safe
@in_lane(PUZZLES)
@with_room
def room(request: HttpRequest, room: Room, seat: Seat | None, big: bool = False) -> HttpResponse:
    if seat:
        mark_seen(seat, timezone.now())
    if (viewer := viewer_of(seat)) is None:
        return redirect(room) if big else join_page(request, room, seat)
    visitor, sheet = visitor_of(request), viewer.snapshot.sheet
    context = {"viewer": viewer, "game": sheet.puzzle.game if sheet else ""}
    if big or not viewer.seat.plays:
        board = round_context(state, visitor) if (state := viewer.blank_round) else {}
        return render(request, "rooms/screen.html", context | board)
    if sheet and viewer.snapshot.is_live:
        state = open_round(sheet.puzzle, visitor)
        if state.phase != OVER:
            return render(request, "rooms/play.html", context | round_context(state, visitor))
    return render(request, "rooms/room.html", context)


@require_safe
@in_lane(PUZZLES)
@with_viewer
def finished_round(request: HttpRequest, viewer: Viewer, number: int) -> HttpResponse:
    mark_seen(viewer.seat, viewer.status.now)
    for heat in viewer.snapshot.finished_heats:
        if heat.number == number:
            viewer = replace(viewer, snapshot=replace(viewer.snapshot, heat=heat))
            return render(request, "rooms/round.html", {"viewer": viewer, "game": heat.puzzle.game})
    return redirect(viewer.room)


@require_safe
@never_cache
@limited(ROOM_POLLS)
@in_lane(SHEDDABLE)
def poll(request: HttpRequest, key: UUID) -> HttpResponse:
    """Answers 204, from one query, unless the room has changed since the page last heard."""
    now = timezone.now()
    status = room_status(now, key=key)
    if status is None or not status.seat.is_in or status.seat.room.has_expired(now):
        raise NotServed(_("You are no longer in this room."))
    mark_seen(status.seat, now)
    if status.token == request.GET.get("seen"):
        return HttpResponse(status=HTTPStatus.NO_CONTENT)
    context = {"viewer": Viewer.at(status), "parts": set(request.GET.get("parts", "").split())}
    return HttpResponse(render_to_string("rooms/poll.html", context))
