"""What a host does: start and end rounds, remove people, lock the room, take the results."""

from collections import Counter
from functools import partial

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from lexicon.spreadsheets import csv_download
from puzzles.accounts.visitors import visitor_of
from puzzles.core.parsing import parse_count
from puzzles.core.views.errors import refuse
from puzzles.limits.lanes import ERRANDS, PUZZLES, in_lane
from puzzles.limits.rates import DOWNLOADS, NEW_PUZZLES, ROOM_REQUESTS, limited
from puzzles.together.rooms import heats, seats
from puzzles.together.rooms.models import Room, Seat
from puzzles.together.rooms.names import shown_name
from puzzles.together.rooms.offers import offers_for
from puzzles.together.rooms.plans import Plan, choices_in
from puzzles.together.rooms.standings import all_scores
from puzzles.together.rooms.viewer import Viewer
from puzzles.together.rooms.views.access import with_room, with_viewer


@require_safe
@with_viewer
def plan(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    """The form for the next round, with the choices that go with the one just made."""
    asked, offers = choices_in(request.GET), offers_for(visitor_of(request))
    changed = request.headers.get("HX-Trigger-Name")
    stale = {"game": ("puzzle", "mode", "seconds"), "mode": ("seconds",)}.get(changed or "", ())
    kept = {name: value for name, value in asked.items() if name not in stale}
    context = {"room": viewer.room, "plan": Plan.nearest(kept, offers), "offers": offers}
    return render(request, "rooms/plan.html#fields", context)


@require_POST
@limited(NEW_PUZZLES)
@in_lane(PUZZLES)
@with_viewer
def start(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    if not viewer.may_host:
        return _only_the_host(request, viewer)
    asked = choices_in(request.POST) or viewer.room.choices
    chosen = Plan.nearest(asked, offers_for(visitor_of(request)) if asked.get("puzzle") else {})
    try:
        if objection := chosen.objection(choices_in(request.POST)):
            raise seats.Declined(objection)
        heats.start(viewer.seat, chosen)
    except seats.Declined as reason:
        viewer.room.change(choices=chosen.as_choices())
        messages.warning(request, str(reason))
    return _back(request, viewer)


@require_POST
@limited(ROOM_REQUESTS)
@with_viewer
def end(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    if not viewer.may_host:
        return _only_the_host(request, viewer)
    heat = viewer.room.heat
    # A page that is behind must not end the round after the one that it shows.
    if heat and heat.number == parse_count(request.POST, "round"):
        heats.end(viewer.room, heat, timezone.now())
    return _back(request, viewer)


@require_POST
@limited(ROOM_REQUESTS)
@with_viewer
def manage(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    if not viewer.seat.runs_room:
        return _only_the_host(request, viewer)
    room, company = viewer.room, viewer.scene.company
    others = {str(seat.pk): seat for seat in company.seats if seat != viewer.seat}
    if "locked" in request.POST:
        room.change(locked=request.POST["locked"] == "yes")
    elif seat := others.get(request.POST.get("let_back", "")):
        seats.let_back(room, seat)
        messages.success(request, _("%(name)s can join again.") % {"name": shown_name(seat)})
    elif seat := others.get(request.POST.get("remove", "")):
        try:
            seats.remove(room, seat)
        except seats.Declined as reason:
            messages.warning(request, str(reason))
        else:
            done = _("%(name)s is out. Lock the room to keep them from joining as someone new.")
            messages.success(request, done % {"name": shown_name(seat)})
    return _back(request, viewer)


@require_safe
@limited(DOWNLOADS)
@in_lane(ERRANDS)
@partial(with_room, even_expired=True)
def results(request: HttpRequest, room: Room, seat: Seat | None) -> HttpResponse:
    if not (seat and (seat.runs_room or seat.made_room)):
        return refuse(request, 403, _("Only the host can do that."))
    about_round = [_("Round"), _("Game"), _("Scoring")]
    about_player = [_("Place"), _("Nickname"), _("Points"), _("Words"), _("Running total")]
    rows: list[list[object]] = [[*about_round, *about_player]]
    totals: Counter[Seat] = Counter()
    for score in all_scores(room.heat, timezone.now()):
        heat, name = score.heat, shown_name(score.seat)
        totals[score.seat] += score.points
        round_ = [heat.number, str(heat.puzzle.game.title), str(heat.way.label)]
        rows.append(
            [*round_, score.place, name, score.points, score.word_count, totals[score.seat]]
        )
    return csv_download(f"room-{room.code}.csv", rows)


def _only_the_host(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    messages.warning(request, _("Only the host can do that."))
    return _back(request, viewer)


def _back(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    """A host who plays may have the big screen open in a second window, which should stay so."""
    return redirect("room-screen" if "big" in request.POST else "room", viewer.room.code)
