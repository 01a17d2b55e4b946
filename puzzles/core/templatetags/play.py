from functools import cache

from django import template
from django.templatetags.static import static
from django.utils.html import format_html

from puzzles.core.registry import games

register = template.Library()

register.simple_tag(lambda: games().values(), name="installed_games")


@register.simple_tag
def game_static(game: object, name: str) -> str:
    """The address of a file in a game's own static folder."""
    return static(f"{game}/{name}")


@register.simple_tag
def icon(name: str) -> str:
    return _icon(static("core/icons.svg"), name)


@cache
def _icon(sheet: str, name: str) -> str:
    return format_html(
        '<svg class="icon" aria-hidden="true"><use href="{}#{}"/></svg>', sheet, name
    )


@register.filter
def minutes(seconds: int) -> str:
    return f"{seconds // 60}:{seconds % 60:02}"
