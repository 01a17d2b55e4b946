from typing import Any

from django import template
from django.template import Context
from django.utils import timezone

from puzzles.accounts.visitors import Visitor, visitor_of
from puzzles.core.state import RoundState
from puzzles.together.rooms.members import offers_in
from puzzles.together.rooms.models import DELETED_AFTER, IDLE_AFTER, Seat
from puzzles.together.rooms.plans import RoundChoices, duration
from puzzles.together.rooms.status import read_status
from puzzles.together.rooms.viewer import Viewer

register = template.Library()
register.filter(duration)

MAX_ON_HOME_PAGE = 4
PARTS_OF_A_ROUND = ("standings", "team", "finds", "podium", "highlights", "totals", "late_count")


@register.simple_tag
def live_part(viewer: Viewer, part: str) -> str:
    """A partial of live_parts.html. A poll may ask for one by any name."""
    if part != "people" and not (viewer.room.heat and part in PARTS_OF_A_ROUND):
        return ""
    return viewer.snapshot.render(part, manages=part == "people" and viewer.seat.runs_room)


@register.simple_tag
def room_viewer(state: RoundState, visitor: Visitor) -> Viewer | None:
    """The room of a round, if its player is still in it."""
    status, player = read_status(state.puzzle.heat.room.code, timezone.now()), visitor.player
    return Viewer.at(status, player_id=player.pk) if player else None


@register.inclusion_tag("rooms/plan.html", takes_context=True)
def next_round_form(context: Context, viewer: Viewer) -> dict[str, Any]:
    return {
        "viewer": viewer,
        "room": viewer.room,
        "plan": RoundChoices.for_form(viewer.room.choices, {}),
        "offers": offers_in(viewer.room, visitor_of(context["request"])),
        "big": context.get("big"),
    }


@register.simple_tag
def own_seats(visitor: Visitor, *, recent: bool = False) -> list[Seat]:
    """In every room that the visitor can go back to, or only in a few that are in use."""
    if (player := visitor.player) is None:
        return []
    since = timezone.now() - (IDLE_AFTER if recent else DELETED_AFTER)
    seats = player.seats.filter(status=Seat.Status.IN, room__active_at__gt=since)
    # Prefetching costs nothing for a player who is in no room.
    seats = seats.prefetch_related("room").order_by("-seen_at", "-pk")
    return list(seats[:MAX_ON_HOME_PAGE] if recent else seats)
