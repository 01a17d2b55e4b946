"""Parts of an ending that are repeated too often for a template to draw them quickly."""

from collections.abc import Callable, Iterable
from html import escape
from math import isqrt

from django import template
from django.http import HttpRequest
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
    return mark_safe(
        "".join(
            f'<td data-shade="{spot.shade}"><b>{escape(spot.letter)}</b> {spot.percent}%</td>'
            for spot in row
        )
    )


@register.simple_tag
def path_picture(grid: str, lesson: Lesson, lexicon: Lexicon) -> str:
    """A small grid with the trail of a lesson's first word."""
    side, answer = isqrt(len(grid)), lesson.words[0]
    size, (x, y) = side * TILE_SIZE, _middle(answer.trail[0], side)
    shapes = [
        f'<polyline points="{points_on(answer.trail, grid)}" />',
        f'<circle cx="{x}" cy="{y}" r="12" />',
    ]
    if lesson.cell is not None:
        x, y = _middle(lesson.cell, side)
        shapes.append(f'<rect x="{x - 14}" y="{y - 14}" width="28" height="28" rx="4" />')
    middles = [_middle(column, side)[0] for column in range(side)]
    columns = " ".join(map(str, middles))
    for row, y in enumerate(middles):
        letters = escape(grid[row * side : (row + 1) * side].upper())
        shapes.append(f'<text x="{columns}" y="{y}">{letters}</text>')
    label = escape(_("The path of %(word)s") % {"word": lexicon.spelt(answer.word).upper()})
    marks = f'translate="no" viewBox="0 0 {size} {size}" role="img" aria-label="{label}"'
    return mark_safe(f'<svg class="path" {marks}>{"".join(shapes)}</svg>')


@register.simple_tag
def taught_words(lesson: Lesson, grid: str, lexicon: Lexicon) -> str:
    """A lesson's words as links, listed for a sentence."""
    address_of, lang = _word_addresses(), words_lang()
    links: list[str] = []
    for answer in lesson.words:
        path = f' data-path="{points_on(answer.trail, grid)}"' if grid else ""
        current = ' aria-current="true"' if grid and not links else ""
        marks = f'data-taught="{escape(answer.word)}"{path}{current} data-sheet{lang}'
        shown = escape(lexicon.spelt(answer.word).upper())
        links.append(f'<a href="{escape(address_of(answer.word))}" {marks}>{shown}</a>')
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
    """A list's items, of which there may be hundreds."""
    address_of, lang, spelt = _word_addresses(), words_lang(), (lexicon or current_lexicon()).spelt
    # Most words share their note, which is slow to translate.
    notes: dict[object, str] = {}
    items = []
    for entry in entries:
        kind = entry.points, entry.flair, entry.overtime, entry.rare
        note = notes.get(kind) or notes.setdefault(kind, escape(entry.note))
        address = address_of(entry.word)
        items.append(_item(entry, spelt(entry.word), address, note, role, grid, lang))
    return mark_safe("\n".join(items))


def _word_addresses() -> Callable[[str], str]:
    before, _, after = reverse("word", args=["WORD"]).rpartition("WORD")
    return lambda word: before + word + after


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
