from typing import Any

from django import template

from lexicon.index import Lexicon
from puzzles.core.rounds import is_ranked
from puzzles.games.chute.drawing import paper_route, paper_tiles
from puzzles.games.chute.rules import (
    EMPTY_CHUTE,
    PLAYABLE_ROWS,
    Board,
    Columns,
    Step,
    playable_grid,
    positions_along,
)
from puzzles.kit import HOLE, Trail

register = template.Library()
register.filter(is_ranked)
register.filter(paper_route)
register.filter(paper_tiles)


@register.filter
def known_clear(board: Board, lexicon: Lexicon) -> list[tuple[Columns, Step]]:
    """Each word of `paper_route`, with the position that it is played on."""
    route = paper_route(board, lexicon)
    return list(zip(positions_along(board.columns, route), route, strict=True))


@register.inclusion_tag("chute/tiles.html")
def chute_tiles(
    columns: Columns = EMPTY_CHUTE, *, live: bool = False, trail: Trail = ()
) -> dict[str, Any]:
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
