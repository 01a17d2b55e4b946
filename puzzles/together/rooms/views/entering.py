"""Making a room, finding one by its code, joining and leaving."""

from http import HTTPStatus

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe
from django_htmx.http import HttpResponseClientRedirect

from lexicon.models import public_name
from puzzles.accounts.decorators import open_to_pupils, players_only
from puzzles.accounts.visitors import Visitor, visitor_of
from puzzles.core.links import read_code
from puzzles.core.views.errors import refuse
from puzzles.together.rooms import seats
from puzzles.together.rooms.forms import JoinForm, NewRoomForm
from puzzles.together.rooms.members import membership
from puzzles.together.rooms.models import Room, Seat
from puzzles.together.rooms.plans import RoundChoices
from puzzles.together.rooms.views.access import refusal_page, with_room
from puzzles.web.rates import ROOM_REQUESTS, limited

MAX_TYPED = 40


@require_safe
@players_only
def index(request: HttpRequest) -> HttpResponse:
    return _index(request, NewRoomForm(), request.GET.get("game", ""))


def _index(request: HttpRequest, form: NewRoomForm, game: str) -> HttpResponse:
    context = {"form": form, "chosen": RoundChoices.nearest({"game": game}, {}).game}
    return render(request, "rooms/index.html", context)


@require_POST
@limited(ROOM_REQUESTS)
def new(request: HttpRequest) -> HttpResponse:
    visitor, form = visitor_of(request), NewRoomForm(request.POST)
    if not visitor.may_play:
        return refuse(request, 403, _("Log in to play."))
    if not form.is_valid():
        return _index(request, form, request.POST.get("game", ""))
    return redirect(seats.make_room(visitor.ensure_player(), **form.cleaned_data))


@open_to_pupils
@require_safe
def by_code(request: HttpRequest) -> HttpResponse:
    """The short address that a big screen tells people to type. It takes a pasted link too."""
    typed = request.GET.get("code", "").rstrip("/ ").rpartition("/")[2]
    if code := read_code(typed[:MAX_TYPED]):
        return redirect("room", code)
    return render(request, "rooms/code.html")


def join_page(
    request: HttpRequest, room: Room, seat: Seat | None, form: JoinForm | None = None
) -> HttpResponse:
    """What someone sees who is not in the room. It stores nothing, since preview bots come too."""
    if reason := seats.reason_to_refuse(room, seat):
        return refusal_page(request, reason, room, seat)
    form = form or JoinForm(initial={"nickname": _likely_name(visitor_of(request), seat)})
    form.fields["nickname"].widget.attrs["autofocus"] = True
    return render(request, "rooms/join.html", {"room": room, "seat": seat, "form": form})


@open_to_pupils
@require_safe
@limited(ROOM_REQUESTS)
@with_room
def waiting(request: HttpRequest, room: Room, seat: Seat | None) -> HttpResponse:
    """Polled by the page that keeps someone out, which moves on once the room will have them."""
    if seats.reason_to_refuse(room, seat):
        return HttpResponse(status=HTTPStatus.NO_CONTENT)
    return HttpResponseClientRedirect(room.get_absolute_url())


def _likely_name(visitor: Visitor, seat: Seat | None) -> str:
    if seat and seat.nickname:
        return seat.nickname
    named = visitor.player.seats.exclude(nickname="") if visitor.player else Seat.objects.none()
    if latest := named.order_by("joined_at", "pk").last():
        return latest.nickname
    return public_name(visitor.user.username) if visitor.user else ""


@limited(ROOM_REQUESTS)
@with_room
def join(request: HttpRequest, room: Room, seat: Seat | None) -> HttpResponse:
    """Also changes a nickname, or turns a presenter into a player and back."""
    if room.for_pupils and not (seat and seat.is_in):
        # Its own page seats a teacher, as a host.
        return redirect(room)
    if request.method != "POST":
        return join_page(request, room, seat)
    form, only_shows = JoinForm(request.POST), "screen" in request.POST
    if only_shows or form.is_valid():
        nickname = "" if only_shows else form.cleaned_data["nickname"]
        try:
            reason = seats.join(room, visitor_of(request), nickname)
        except seats.RoomError as declined:
            form.add_error("nickname", str(declined))
        else:
            return refusal_page(request, reason, room, seat) if reason else redirect(room)
    return join_page(request, room, seat, form)


@require_POST
@limited(ROOM_REQUESTS)
@with_room
def leave(request: HttpRequest, room: Room, seat: Seat | None) -> HttpResponse:
    if seat:
        seats.leave(seat)
        messages.success(request, _("You have left room %(code)s.") % {"code": room})
    return redirect(membership().address(room) if room.for_pupils else "rooms")
