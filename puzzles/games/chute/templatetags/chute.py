from typing import Any

from django import template

from puzzles.accounts.visitors import Visitor
from puzzles.core.rounds import MIDNIGHT_GRACE
from puzzles.core.state import RoundState
from puzzles.games.chute.rules import PLAYABLE_ROWS, Columns, playable_grid
from puzzles.kit import HOLE, Trail

register = template.Library()


@register.filter
def ranking_at_stake(state: RoundState, visitor: Visitor) -> bool:
    """Whether an answer from the coach would now cost the player a place on the leaderboard."""
    day = state.puzzle.date
    ranked = state.round.ranked if state.round else visitor.user is not None
    return ranked and day is not None and visitor.date_at(state.now - MIDNIGHT_GRACE) <= day


@register.inclusion_tag("chute/tiles.html")
def chute_tiles(columns: Columns, *, live: bool = False, trail: Trail = ()) -> dict[str, Any]:
    """All eight rows. A trail's tiles are lit and numbered."""
    waiting = playable_grid(tuple(column[PLAYABLE_ROWS:] for column in columns))
    steps = {cell: step for step, cell in enumerate(trail, 1)}
    return {
        "live": live,
        "waiting": [letter.strip(HOLE) for letter in waiting],
        "playable": [
            (letter.strip(HOLE), steps.get(cell))
            for cell, letter in enumerate(playable_grid(columns))
        ],
    }
