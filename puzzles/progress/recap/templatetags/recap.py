from collections.abc import Iterable
from html import escape
from math import isqrt
from typing import Any

from django import template
from django.http import HttpRequest
from django.template.loader import get_template
from django.urls import reverse
from django.utils.html import format_html
from django.utils.safestring import mark_safe
from django.utils.text import get_text_list
from django.utils.translation import gettext as _

from lexicon.index import Lexicon
from lexicon.live import current_lexicon
from puzzles.core.state import RoundState
from puzzles.kit import Trail
from puzzles.plumbing.wording import words_lang
from puzzles.progress.recap.entries import Entry
from puzzles.progress.recap.heat import Spot
from puzzles.progress.recap.lessons import Lesson
from puzzles.progress.recap.recap import Recap

register = template.Library()

# In the units of a lesson's picture.
TILE_SIZE = 30


@register.simple_tag
def recap_of(state: RoundState, request: HttpRequest) -> Recap:
    """Several slots of one ending ask, and share the work."""
    recap: Recap | None = getattr(request, "_recap", None)
    if recap is None or recap.state is not state:
        recap = vars(request)["_recap"] = Recap.for_request(state, request)
    return recap


@register.simple_tag
def order_link(recap: Recap, order: str, fold: bool) -> str:
    """The attributes of a link to the lists in another order."""
    query = f"?attempt={recap.state.attempt}&order={order}{'&fold' if fold else ''}"
    page, lists = recap.addresses
    return format_html('href="{}#lists" hx-get="{}" rel="nofollow"', page + query, lists + query)


@register.simple_tag
def heat_cells(row: Iterable[Spot]) -> str:
    """Built here for speed, as `word_items` is."""
    return mark_safe(
        "".join(
            f'<td data-shade="{spot.shade}"><b>{escape(spot.letter)}</b> {spot.percent}%</td>'
            for spot in row
        )
    )


@register.inclusion_tag("recap/parts.html#path")
def path_picture(grid: str, lesson: Lesson, lexicon: Lexicon) -> dict[str, Any]:
    """A small grid with the trail of a lesson's first word."""
    side, answer = isqrt(len(grid)), lesson.words[0]
    middles = [_middle(column, side)[0] for column in range(side)]
    rows = [grid[first : first + side].upper() for first in range(0, len(grid), side)]
    return {
        "word": lexicon.spelt(answer.word),
        "size": side * TILE_SIZE,
        "columns": " ".join(map(str, middles)),
        "rows": list(zip(middles, rows, strict=True)),
        "points": points_on(answer.trail, grid),
        "start": _middle(answer.trail[0], side),
        "marked": None if lesson.cell is None else _middle(lesson.cell, side),
    }


@register.simple_tag
def taught_words(lesson: Lesson, grid: str, lexicon: Lexicon) -> str:
    """A lesson's words as links, listed for a sentence."""
    link = get_template("recap/lesson.html#word")
    shared = {"grid": grid, "lexicon": lexicon}
    links = [
        link.render({**shared, "answer": answer, "first": answer is lesson.words[0]})
        for answer in lesson.words
    ]
    return mark_safe(get_text_list(links, _("and")))


@register.filter
def points_on(trail: Trail, grid: str) -> str:
    """A trail as the points of an SVG line."""
    side = isqrt(len(grid))
    return " ".join("{},{}".format(*_middle(cell, side)) for cell in trail)


def _middle(cell: int, side: int) -> tuple[int, int]:
    row, column = divmod(cell, side)
    return column * TILE_SIZE + TILE_SIZE // 2, row * TILE_SIZE + TILE_SIZE // 2


@register.simple_tag
def word_items(
    entries: Iterable[Entry], role: str, grid: str, lexicon: Lexicon | None = None
) -> str:
    """A list's items. As a template loop, hundreds of them took most of the page's time."""
    before, _, after = reverse("word", args=["WORD"]).rpartition("WORD")
    lang, spelt = words_lang(), (lexicon or current_lexicon()).spelt
    # Most words share their note, which is slow to translate.
    notes: dict[object, str] = {}
    items = []
    for entry in entries:
        kind = entry.points, entry.flair, entry.overtime, entry.rare
        note = notes.get(kind) or notes.setdefault(kind, escape(entry.note))
        address = before + entry.word + after
        items.append(_item(entry, spelt(entry.word), address, note, role, grid, lang))
    return mark_safe("\n".join(items))


def _item(
    entry: Entry, spelling: str, address: str, note: str, role: str, grid: str, lang: str
) -> str:
    """Text must be escaped here. The note has been, and the role is a template's own."""
    if entry.hidden:
        hidden = escape(_("not shown"))
        return f'<li class="muted">{hidden} <small>{entry.points}</small></li>'
    word, shown = escape(entry.word), escape(spelling)
    rare = ' class="rare"' if entry.rare else ""
    flair = f' data-flair="{escape(entry.flair)}"' if entry.flair else ""
    trail = f' data-trail="{entry.cells}"' if grid else ""
    link = f'<a href="{escape(address)}" data-{role}="{word}"{trail} data-sheet{lang}>{shown}</a>'
    finders = "" if entry.percent is None else f' <small class="finders">{entry.percent}%</small>'
    return f"<li{rare}{flair}>{link} <small>{note}</small>{finders}</li>"
