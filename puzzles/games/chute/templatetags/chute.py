from typing import Any

from django import template
from django.utils.translation import gettext as _

from lexicon.index import Lexicon
from puzzles.core.rounds import is_ranked
from puzzles.core.templatetags.spoken import describe_grid, describe_trail, spell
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


@register.filter
def describe_step(step: Step, columns: Columns) -> str:
    return describe_trail(step.trail, playable_grid(columns))


def _describe(columns: Columns) -> str:
    """The tiles in reach by row, and then those that wait, by column."""
    in_reach = describe_grid(playable_grid(columns))
    waiting = "; ".join(
        _("column %(number)s: %(letters)s") % {"number": number, "letters": spell(above)}
        for number, column in enumerate(columns, 1)
        if (above := column[PLAYABLE_ROWS:])
    )
    heading = _("Waiting tiles, lowest first.")
    return f"{in_reach}. {heading} {waiting}" if waiting else in_reach


@register.inclusion_tag("chute/tiles.html")
def chute_tiles(
    columns: Columns = EMPTY_CHUTE, *, live: bool = False, trail: Trail = ()
) -> dict[str, Any]:
    """All eight rows. A trail's tiles are lit and numbered."""
    waiting = playable_grid(tuple(column[PLAYABLE_ROWS:] for column in columns))
    steps = {cell: step for step, cell in enumerate(trail, 1)}
    return {
        "live": live,
        "description": "" if live else _describe(columns),
        "waiting": [letter.strip(HOLE) for letter in waiting],
        "playable": [
            (letter.strip(HOLE), steps.get(cell))
            for cell, letter in enumerate(playable_grid(columns))
        ],
    }
