from typing import Any

from django import template
from django.template import Context
from django.utils import timezone

from puzzles.accounts.visitors import Visitor, visitor_of
from puzzles.core.state import RoundState
from puzzles.together.rooms.models import EXPIRES_AFTER, Seat
from puzzles.together.rooms.names import shown_name
from puzzles.together.rooms.offers import offers_for
from puzzles.together.rooms.plans import Plan, duration
from puzzles.together.rooms.pulse import take_pulse
from puzzles.together.rooms.viewer import Viewer

register = template.Library()
register.filter(duration)
register.filter(shown_name)

MAX_LISTED = 4
PARTS_OF_A_ROUND = ("standings", "team", "finds", "podium", "highlights", "totals")


@register.simple_tag
def live_part(viewer: Viewer, part: str) -> str:
    """A partial of parts.html. A poll may ask for one by any name."""
    if part != "people" and not (viewer.room.heat and part in PARTS_OF_A_ROUND):
        return ""
    return viewer.scene.render(part, manages=part == "people" and viewer.seat.runs_room)


@register.simple_tag
def room_viewer(state: RoundState, visitor: Visitor) -> Viewer | None:
    """The room of a round, if its player is still in it."""
    seat = {"room": state.puzzle.heat.room_id, "player": visitor.player, "status": Seat.Status.IN}
    pulse = take_pulse(timezone.now(), **seat)
    return pulse and Viewer.at(pulse)


@register.inclusion_tag("rooms/plan.html", takes_context=True)
def next_round_form(context: Context, viewer: Viewer) -> dict[str, Any]:
    return {
        "viewer": viewer,
        "room": viewer.room,
        "plan": Plan.nearest(viewer.room.choices, {}),
        "offers": offers_for(visitor_of(context["request"])),
        "big": context.get("big"),
    }


@register.simple_tag
def open_seats(visitor: Visitor) -> list[Seat]:
    if (player := visitor.player) is None:
        return []
    since = timezone.now() - EXPIRES_AFTER
    seats = player.seats.filter(status=Seat.Status.IN, room__active_at__gt=since)
    # Prefetching costs nothing for a player who is in no room.
    return list(seats.prefetch_related("room").order_by("-seen_at", "-pk")[:MAX_LISTED])
