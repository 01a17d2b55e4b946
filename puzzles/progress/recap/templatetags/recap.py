"""What an ending's templates need worked out for them."""

from collections.abc import Iterable, Sequence
from math import isqrt
from typing import Any

from django import template
from django.forms.utils import flatatt
from django.http import HttpRequest
from django.template.loader import render_to_string
from django.urls import reverse
from django.utils.html import escape
from django.utils.safestring import mark_safe
from django.utils.text import get_text_list
from django.utils.translation import gettext as _

from lexicon.index import Lexicon
from lexicon.live import current_lexicon
from puzzles.core.state import RoundState
from puzzles.core.templatetags.spoken import describe_place, describe_trail
from puzzles.kit import Answer, Trail
from puzzles.progress.recap.entries import ListedWord
from puzzles.progress.recap.heat_map import HeatMapCell
from puzzles.progress.recap.lessons import Lesson
from puzzles.progress.recap.recap import Recap

register = template.Library()

# In the units of a path's picture.
TILE_SIZE = 30


@register.simple_tag
def recap_of(state: RoundState, request: HttpRequest) -> Recap:
    """Kept on the request, since several slots of one ending need it."""
    recap: Recap | None = getattr(request, "_recap", None)
    if recap is None or recap.state is not state:
        recap = vars(request)["_recap"] = Recap.for_request(state, request)
    return recap


@register.simple_tag
def order_link(recap: Recap, order: str, fold: bool) -> str:
    """The attributes of a link to the lists in another order."""
    query = f"?attempt={recap.state.attempt}&order={order}{'&fold' if fold else ''}"
    page, lists = recap.addresses
    return flatatt({"href": f"{page}{query}#lists", "hx-get": lists + query, "rel": "nofollow"})


@register.inclusion_tag("recap/parts.html#path")
def path_picture(
    grid: str, answer: Answer, lexicon: Lexicon, boxed: int | None = None
) -> dict[str, Any]:
    """A small grid with a word's trail, and perhaps a box round one cell."""
    side = isqrt(len(grid))
    middles = [_middle(column, side)[0] for column in range(side)]
    return {
        "size": side * TILE_SIZE,
        "word": lexicon.spelt(answer.word).upper(),
        "points": points_on(answer.trail, grid),
        "places": describe_trail(answer.trail, grid),
        "boxed": "" if boxed is None else describe_place(boxed, grid),
        "start": _middle(answer.trail[0], side),
        "box": None if boxed is None else _middle(boxed, side),
        "middles": middles,
        "rows": [(y, grid[row * side : (row + 1) * side]) for row, y in enumerate(middles)],
    }


@register.simple_tag
def taught_words(lesson: Lesson, grid: str, lexicon: Lexicon) -> str:
    """A lesson's words as links, listed for a sentence."""
    context = {"grid": grid, "lexicon": lexicon, "first": lesson.words[0]}
    links: list[str] = [
        render_to_string("recap/parts.html#taught", context | {"answer": answer}).strip()
        for answer in lesson.words
    ]
    return mark_safe(get_text_list(links, escape(_("and"))))


@register.filter
def points_on(trail: Trail, grid: str) -> str:
    """A trail as the points of an SVG line."""
    side = isqrt(len(grid))
    return " ".join("{},{}".format(*_middle(cell, side)) for cell in trail)


@register.filter
def describe_heat(row: Sequence[HeatMapCell]) -> str:
    shares = ", ".join(f"{spot.letter.upper()} {spot.percent}%" for spot in row)
    return _("Row %(number)s: %(letters)s") % {"number": row[0].row, "letters": shares}


def _middle(cell: int, side: int) -> tuple[int, int]:
    row, column = divmod(cell, side)
    return column * TILE_SIZE + TILE_SIZE // 2, row * TILE_SIZE + TILE_SIZE // 2


@register.inclusion_tag("recap/parts.html#items")
def word_items(
    entries: Iterable[ListedWord], role: str, grid: str, lexicon: Lexicon | None
) -> dict[str, Any]:
    """A list may have a thousand words, so the address is reversed once and not for each."""
    # The solver's lists belong to no round, and so have no lexicon of their own.
    spelt = (lexicon or current_lexicon()).spelt
    return {
        "items": [(entry, spelt(entry.word)) for entry in entries],
        "words_address": reverse("word", args=["-"]).removesuffix("-/"),
        "role": role,
        "has_trails": bool(grid),
    }
