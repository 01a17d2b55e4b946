"""What a host does: start and end rounds, remove people, lock the room, take the results."""

from collections import Counter

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import pgettext
from django.views.decorators.http import require_POST, require_safe

from lexicon.spreadsheets import spreadsheet_download
from puzzles.accounts.visitors import visitor_of
from puzzles.core.parsing import parse_count
from puzzles.core.views.errors import refuse
from puzzles.together.rooms import heats, seats
from puzzles.together.rooms.members import offers_in
from puzzles.together.rooms.models import Room, Scoring, Seat
from puzzles.together.rooms.plans import RoundChoices, choices_in
from puzzles.together.rooms.standings import Scoresheet, StandingsRow, finished_sheets
from puzzles.together.rooms.viewer import Viewer
from puzzles.together.rooms.views.access import with_room, with_viewer
from puzzles.web.lanes import ERRANDS, PUZZLES, in_lane
from puzzles.web.rates import DOWNLOADS, NEW_PUZZLES, ROOM_REQUESTS, limited


@require_safe
@with_viewer
def plan(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    """The form for the next round, with the choices that go with the one just made."""
    asked, offers = choices_in(request.GET), offers_in(viewer.room, visitor_of(request))
    changed = request.headers.get("HX-Trigger-Name")
    stale = {"game": ("puzzle", "mode", "seconds"), "mode": ("seconds",)}.get(changed or "", ())
    kept = {name: value for name, value in asked.items() if name not in stale}
    # The form carries a scoring that its game does not suit, until a game that does is picked.
    wanted = request.GET.get("wanted_scoring", kept.get("scoring", ""))
    chosen = RoundChoices.for_form(kept | {"scoring": wanted}, offers)
    context: dict[str, object] = {"room": viewer.room, "plan": chosen, "offers": offers}
    if wanted in Scoring.values and wanted != chosen.scoring:
        context["wanted_scoring"] = Scoring(wanted)
    return render(request, "rooms/plan.html#fields", context)


@require_POST
@limited(NEW_PUZZLES)
@in_lane(PUZZLES)
@with_viewer
def start(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    if not viewer.may_host:
        return _only_the_host(request, viewer)
    asked = choices_in(request.POST) or viewer.room.choices
    chosen = RoundChoices.nearest(
        asked, offers_in(viewer.room, visitor_of(request)) if asked.get("puzzle") else {}
    )
    try:
        if mismatch_message := chosen.mismatch_message(choices_in(request.POST)):
            raise seats.RoomError(mismatch_message)
        heats.start(viewer.seat, chosen)
    except seats.RoomError as reason:
        viewer.room.save_change(choices=chosen.as_choices())
        messages.warning(request, str(reason))
    return _back(request, viewer)


@require_POST
@limited(ROOM_REQUESTS)
@with_viewer
def end(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    if not viewer.may_end:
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
    room, roster = viewer.room, viewer.snapshot.roster
    others = {str(seat.pk): seat for seat in roster.seats if seat != viewer.seat}
    if "locked" in request.POST:
        room.save_change(locked=request.POST["locked"] == "yes")
    elif seat := others.get(request.POST.get("let_back", "")):
        if seats.let_back(room, seat):
            done = _("%(name)s is back in, with all of their points.")
        else:
            done = _("%(name)s has their points back, and can join when the room has space.")
        messages.success(request, done % {"name": seat.shown_name})
    elif seat := others.get(request.POST.get("remove", "")):
        try:
            seats.remove(room, seat)
        except seats.RoomError as reason:
            messages.warning(request, str(reason))
        else:
            if room.for_pupils:
                done = _("%(name)s is out of this room, until you let them back in.")
            else:
                done = _("%(name)s is out. Lock the room to keep them from joining as someone new.")
            messages.success(request, done % {"name": seat.shown_name})
    return _back(request, viewer)


@require_POST
@limited(ROOM_REQUESTS)
@with_viewer
def count_round(request: HttpRequest, viewer: Viewer, number: int) -> HttpResponse:
    """Leaves a finished round out of the running table, or puts it back."""
    if not viewer.seat.runs_room:
        return _only_the_host(request, viewer)
    left_out = "leave_out" in request.POST
    for heat in viewer.snapshot.finished_heats:
        if heat.number == number:
            viewer.room.heats.filter(pk=heat.pk).update(left_out=left_out)
            viewer.room.save_change()
            if left_out:
                done = _("Round %(number)s is left out of the table of all rounds.")
            else:
                done = _("Round %(number)s counts again.")
            messages.success(request, done % {"number": number})
    return _back(request, viewer)


@require_safe
@limited(DOWNLOADS)
@in_lane(ERRANDS)
@with_room
def results(request: HttpRequest, room: Room, seat: Seat | None, ending: str) -> HttpResponse:
    if not (seat and (seat.runs_room or seat.made_room)):
        return refuse(request, 403, _("Only the host can do that."))
    rows = _result_rows(finished_sheets(room, timezone.now()))
    if ending == "csv":
        # Scripts read it, so it keeps to its columns. The last one, of notes, is for people.
        rows = [row[:-1] for row in rows]
    name = pgettext("file name", "room-%(code)s") % {"code": room.code}
    return spreadsheet_download(f"{name}.{ending}", rows)


def _result_rows(sheets: list[Scoresheet]) -> list[list[object]]:
    about_round = [_("Round"), _("Game"), _("Scoring")]
    about_player = [_("Place"), _("Nickname"), _("Points"), _("Words"), _("Running total")]
    table: list[list[object]] = [[*about_round, *about_player, _("Notes")]]
    totals: Counter[Seat] = Counter()
    for sheet in sheets:
        heat = sheet.heat
        round_ = [heat.number, str(sheet.puzzle.game.title), str(heat.scoring_method.label)]
        for row in sheet.rows:
            totals[row.seat] += 0 if heat.left_out else row.points
            player = [row.place, row.seat.shown_name, row.points, row.word_count, totals[row.seat]]
            table.append([*round_, *player, _notes(sheet, row)])
    return table


def _notes(sheet: Scoresheet, row: StandingsRow) -> str:
    notes = []
    if sheet.is_team:
        notes.append(_("Team total: %(points)s") % {"points": sheet.team_result.score})
    if late := len(sheet.late_words_of(row.seat)):
        notes.append(_("Words too late to count: %(count)s") % {"count": late})
    if sheet.heat.left_out:
        notes.append(_("Left out of the table"))
    return " · ".join(notes)


def _only_the_host(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    messages.warning(request, _("Only the host can do that."))
    return _back(request, viewer)


def _back(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    """A host who plays may have the big screen open in a second window, which should stay so."""
    return redirect("room-screen" if "big" in request.POST else "room", viewer.room.code)
