from typing import Any

from django import template

from lexicon.index import Lexicon
from puzzles.core.rounds import is_ranked
from puzzles.games.chute.rules import (
    EMPTY_CHUTE,
    HEIGHT,
    PLAYABLE_ROWS,
    Board,
    Columns,
    Route,
    Step,
    cell_position,
    playable_grid,
    positions_along,
)
from puzzles.kit import HOLE, Trail

register = template.Library()
register.filter(is_ranked)


@register.filter
def paper_route(board: Board, lexicon: Lexicon) -> Route:
    """The first stored clear that has no withdrawn word."""
    routes = (r for r in board.routes if all(lexicon.is_askable(step.word) for step in r))
    return next(routes, ())


@register.filter
def known_clear(board: Board, lexicon: Lexicon) -> list[tuple[Columns, Step]]:
    """Each word of `paper_route`, with the position that it is played on."""
    route = paper_route(board, lexicon)
    return list(zip(positions_along(board.columns, route), route, strict=True))


@register.filter
def paper_tiles(board: Board, lexicon: Lexicon) -> list[tuple[str, int | str]]:
    """Top row first, each with the number of the word of `paper_route` that takes it."""
    left = [list(range(len(column))) for column in board.columns]
    taken_by = {}
    for number, step in enumerate(paper_route(board, lexicon), 1):
        for column, row in map(cell_position, sorted(step.trail)):
            taken_by[column, left[column].pop(row)] = number
    return [
        (tiles[row : row + 1], taken_by.get((column, row), ""))
        for row in reversed(range(HEIGHT))
        for column, tiles in enumerate(board.columns)
    ]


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
