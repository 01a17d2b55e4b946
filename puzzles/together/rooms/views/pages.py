"""A room's one address, which shows whatever is going on in it, and the poll that keeps it live."""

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
from puzzles.limits.lanes import PUZZLES, in_lane, sheddable
from puzzles.limits.rates import ROOM_POLLS, limited
from puzzles.together.rooms.models import Room, Seat
from puzzles.together.rooms.pulse import take_pulse
from puzzles.together.rooms.seats import report_in
from puzzles.together.rooms.viewer import Viewer
from puzzles.together.rooms.views.access import viewer_of, with_room
from puzzles.together.rooms.views.entering import door


@require_safe
@in_lane(PUZZLES)
@with_room
def room(request: HttpRequest, room: Room, seat: Seat | None, big: bool = False) -> HttpResponse:
    if seat:
        report_in(seat, timezone.now())
    if (viewer := viewer_of(seat)) is None:
        return redirect(room) if big else door(request, room, seat)
    visitor, sheet = visitor_of(request), viewer.scene.sheet
    context = {"viewer": viewer, "game": sheet.puzzle.game if sheet else ""}
    if big or not viewer.seat.plays:
        board = round_context(state, visitor) if (state := viewer.untouched) else {}
        return render(request, "rooms/screen.html", context | board)
    if sheet and viewer.scene.is_live:
        state = open_round(sheet.puzzle, visitor)
        if state.phase != OVER:
            return render(request, "rooms/play.html", context | round_context(state, visitor))
    return render(request, "rooms/room.html", context)


@require_safe
@never_cache
@limited(ROOM_POLLS)
@sheddable
def news(request: HttpRequest, key: UUID) -> HttpResponse:
    """Answers 204, from one query, unless the room has changed since the page last heard."""
    now = timezone.now()
    pulse = take_pulse(now, key=key)
    if pulse is None or not pulse.seat.is_in or pulse.seat.room.has_expired(now):
        raise NotServed(_("You are no longer in this room."))
    report_in(pulse.seat, now)
    if pulse.token == request.GET.get("seen"):
        return HttpResponse(status=HTTPStatus.NO_CONTENT)
    context = {"viewer": Viewer.at(pulse), "parts": set(request.GET.get("parts", "").split())}
    return HttpResponse(render_to_string("rooms/news.html", context))
