from collections.abc import Iterable
from html import escape

from django import template
from django.http import HttpRequest
from django.urls import reverse
from django.utils.safestring import mark_safe

from puzzles.core.state import RoundState
from puzzles.progress.recap.entries import Entry
from puzzles.progress.recap.recap import Recap

register = template.Library()


@register.simple_tag
def recap_of(state: RoundState, request: HttpRequest) -> Recap:
    return Recap(state, request.GET)


@register.simple_tag
def word_items(entries: Iterable[Entry], role: str, grid: str) -> str:
    """A list's items. As a template loop, hundreds of them took most of the page's time."""
    before, _, after = reverse("word", args=["WORD"]).rpartition("WORD")
    return mark_safe(
        "\n".join(_item(entry, before + entry.word + after, role, grid) for entry in entries)
    )


def _item(entry: Entry, address: str, role: str, grid: str) -> str:
    """Text must be escaped here. The role is a template's own, and the rest are numbers."""
    if entry.hidden:
        return f'<li class="muted">withdrawn <small>{entry.points}</small></li>'
    word = escape(entry.word)
    rare = "" if entry.familiar else ' class="rare"'
    flair = f' data-flair="{escape(entry.flair)}"' if entry.flair else ""
    trail = f' data-trail="{entry.cells}"' if grid else ""
    link = f'<a href="{escape(address)}" data-{role}="{word}"{trail} data-sheet>{word}</a>'
    finders = "" if entry.percent is None else f' <small class="finders">{entry.percent}%</small>'
    return f"<li{rare}{flair}>{link} <small>{escape(entry.note)}</small>{finders}</li>"
