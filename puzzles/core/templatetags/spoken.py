"""What a picture shows, in words. Boards and paths are put as `static/core/grid.js` puts them."""

from collections.abc import Sequence
from math import isqrt

from django import template
from django.utils.translation import gettext as _

from puzzles.kit import HOLE, Trail

register = template.Library()


@register.filter
def spell(letters: Sequence[str]) -> str:
    """As letters, since a screen reader would try to pronounce them."""
    return ", ".join(_("empty") if letter == HOLE else letter.upper() for letter in letters)


@register.filter
def describe_rack(letters: str, centre: int) -> str:
    return _("Centre %(centre)s, with %(letters)s.") % {
        "centre": spell(letters[centre]),
        "letters": spell(letters[:centre] + letters[centre + 1 :]),
    }


@register.filter
def describe_grid(grid: Sequence[str]) -> str:
    """Leaves out the rows that have no tile."""
    side = isqrt(len(grid))
    rows = (grid[row * side : (row + 1) * side] for row in range(side))
    return "; ".join(
        _("Row %(number)s: %(letters)s") % {"number": number, "letters": spell(row)}
        for number, row in enumerate(rows, 1)
        if any(tile != HOLE for tile in row)
    )


@register.filter
def describe_place(cell: int, grid: str) -> str:
    row, column = divmod(cell, isqrt(len(grid)))
    return _("%(letter)s at row %(row)s column %(column)s") % {
        "letter": spell(grid[cell]),
        "row": row + 1,
        "column": column + 1,
    }


@register.filter
def describe_trail(trail: Trail, grid: str) -> str:
    return ", ".join(describe_place(cell, grid) for cell in trail)


@register.filter
def describe_counts(counts: Sequence[int], lengths: Sequence[int]) -> str:
    """How many words there are of each length."""
    return ", ".join(
        _("%(words)s of %(length)s letters") % {"length": length, "words": count}
        for length, count in zip(lengths, counts, strict=True)
        if count
    )
