"""What an open page asks for by script. Its seat's key names it, so these load no session."""

from http import HTTPStatus
from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.template.loader import render_to_string
from django.utils import timezone
from django.utils.html import format_html
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from puzzles.accounts.decorators import open_to_pupils
from puzzles.core.access import NotServed
from puzzles.together.rooms.opening import open_board
from puzzles.together.rooms.seats import mark_seen
from puzzles.together.rooms.status import read_status, recent_status, room_code_for
from puzzles.together.rooms.viewer import Viewer
from puzzles.web.lanes import SHEDDABLE, in_lane
from puzzles.web.rates import ROOM_POLLS, limited


@open_to_pupils
@require_safe
@limited(ROOM_POLLS)
@in_lane(SHEDDABLE)
def poll(request: HttpRequest, key: UUID) -> HttpResponse:
    """Answers 204 unless the room has changed since the page last heard."""
    viewer = _viewer(request, key)
    mark_seen(viewer.seat, viewer.status.now)
    if viewer.status.token == request.GET.get("seen"):
        return HttpResponse(status=HTTPStatus.NO_CONTENT)
    context = {"viewer": viewer, "parts": set(request.GET.get("parts", "").split())}
    return HttpResponse(render_to_string("rooms/poll.html", context))


@open_to_pupils
@require_safe
@limited(ROOM_POLLS)
def board(request: HttpRequest, key: UUID, number: int) -> HttpResponse:
    """Asked for as a countdown ends. On a 204 the page starts its round with a move instead."""
    viewer = _viewer(request, key)
    heat = viewer.room.heat
    if not (heat and heat.number == number and (html := open_board(viewer))):
        return HttpResponse(status=HTTPStatus.NO_CONTENT)
    reply = '<template id="opened" data-left="{}">{}</template>'
    return HttpResponse(format_html(reply, viewer.time_left or "", html))


def _viewer(request: HttpRequest, key: UUID) -> Viewer:
    """Usually with no query, and never older than what the page has already seen."""
    code, now = room_code_for(key), timezone.now()
    status = recent_status(code, now)
    if code and not (status and status.is_as_new_as(request.GET.get("seen", ""))):
        status = read_status(code, now)
    viewer = Viewer.at(status, key=key)
    if viewer is None or viewer.room.has_expired(now):
        raise NotServed(_("You are no longer in this room."))
    return viewer
