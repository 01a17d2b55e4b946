"""A room's one address, which shows whatever is going on in it, and each finished round's."""

from dataclasses import replace

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone
from django.views.decorators.http import require_safe

from puzzles.accounts.decorators import open_to_pupils
from puzzles.accounts.visitors import visitor_of
from puzzles.core.access import open_round
from puzzles.core.state import OVER, RoundState
from puzzles.core.views.puzzles import round_context
from puzzles.together.rooms.members import membership
from puzzles.together.rooms.models import Phase, Room, Seat
from puzzles.together.rooms.seats import join_as_member, mark_seen
from puzzles.together.rooms.viewer import Viewer
from puzzles.together.rooms.views.access import viewer_of, with_room, with_viewer
from puzzles.together.rooms.views.entering import join_page
from puzzles.web.lanes import PUZZLES, in_lane


@open_to_pupils
@require_safe
@in_lane(PUZZLES)
@with_room
def room(request: HttpRequest, room: Room, seat: Seat | None, big: bool = False) -> HttpResponse:
    visitor = visitor_of(request)
    if seat and seat.is_in:
        mark_seen(seat, timezone.now())
    elif room.for_pupils and (member := membership().member(room, visitor)):
        seat = join_as_member(room, visitor.ensure_player(), member)
        seat.room.refresh_from_db()
    viewer = viewer_of(seat)
    if big and (viewer is None or viewer.is_pupil):
        return redirect(room)
    if viewer is None:
        return join_page(request, room, seat)
    snapshot, sheet = viewer.snapshot, viewer.snapshot.sheet
    context = {"viewer": viewer, "game": sheet.puzzle.game if sheet else ""}
    if big or not viewer.seat.plays:
        board = round_context(state, visitor) if (state := snapshot.blank_round) else {}
        return render(request, "rooms/screen.html", context | board)
    if sheet and snapshot.is_live:
        if snapshot.phase is Phase.COUNTDOWN:
            # Nobody has a round yet, so there is none to look for.
            state = RoundState(sheet.puzzle, 1, None, {}, sheet.puzzle.lexicon, viewer.status.now)
        else:
            state = open_round(sheet.puzzle, visitor)
        if state.phase != OVER:
            return render(request, "rooms/play.html", context | round_context(state, visitor))
    return render(request, "rooms/room.html", context)


@open_to_pupils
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
