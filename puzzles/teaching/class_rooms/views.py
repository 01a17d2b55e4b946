from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.template.loader import render_to_string
from django.views.decorators.http import require_POST, require_safe

from puzzles.accounts.decorators import open_to_pupils
from puzzles.accounts.visitors import visitor_of
from puzzles.teaching.class_rooms.opening import current_room, open_room
from puzzles.teaching.classes.access import pupil_of, teacher_required
from puzzles.teaching.classes.models import SchoolClass
from puzzles.web.lanes import SHEDDABLE, in_lane
from puzzles.web.rates import ROOM_POLLS, ROOM_REQUESTS, limited


@require_POST
@limited(ROOM_REQUESTS)
@teacher_required
def start(request: HttpRequest, school_class: SchoolClass) -> HttpResponse:
    return redirect(open_room(school_class, visitor_of(request).ensure_player()))


@open_to_pupils
@require_safe
@limited(ROOM_POLLS)
@in_lane(SHEDDABLE)
def join_button(request: HttpRequest) -> HttpResponse:
    """Polled by a pupil's home page."""
    pupil = pupil_of(request)
    room = current_room(pupil.school_class_id) if pupil else None
    return HttpResponse(render_to_string("class_rooms/slots.html#join_button", {"room": room}))
