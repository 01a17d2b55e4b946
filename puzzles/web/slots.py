"""Named places in a page, which higher apps fill without the page knowing them.

An app fills `{% fill_slot "menu" %}` with a partial called `menu` in its own `slots.html`.
"""

from functools import cache

from django import template
from django.apps import apps
from django.template.loader import get_template
from django.utils.safestring import mark_safe

register = template.Library()


@register.simple_tag(takes_context=True)
def fill_slot(context: template.Context, slot: str, **values: object) -> str:
    """What each app puts in a slot, in the order of INSTALLED_APPS."""
    assert context.template
    find = context.template.engine.get_template
    with context.push(values):
        return mark_safe("".join(find(name).render(context) for name in _fillers(slot)))


@cache
def _fillers(slot: str) -> list[str]:
    folders = (app.name.rpartition(".")[2] for app in apps.get_app_configs())
    return list(filter(_exists, (f"{folder}/slots.html#{slot}" for folder in folders)))


def _exists(name: str) -> bool:
    try:
        get_template(name)
    except template.TemplateDoesNotExist:
        return False
    return True
