from django import template
from django.templatetags.static import static
from django.utils.html import format_html

from puzzles.accounts.leftovers import leftover_token
from puzzles.teaching.classes.sessions import IDLE_AFTER

register = template.Library()

register.filter(leftover_token)
register.simple_tag(lambda: str(int(IDLE_AFTER.total_seconds())), name="idle_seconds")


@register.simple_tag
def picture(name: str) -> str:
    return format_html(
        '<svg class="picture" aria-hidden="true"><use href="{}#{}"/></svg>',
        static("classes/pictures.svg"),
        name,
    )
