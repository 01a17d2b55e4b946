from typing import Any

from django import template

from puzzles.chute.rules import PLAYABLE_ROWS, Columns, playable_grid
from puzzles.core.trails import HOLE, Trail

register = template.Library()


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
