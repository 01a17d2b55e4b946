"""Dates and languages in a page. Every template has these tags without loading them."""

import json
from datetime import date

from django import template
from django.conf import settings
from django.template.defaultfilters import date as format_date
from django.utils.html import format_html
from django.utils.safestring import mark_safe
from django.utils.translation import get_language, pgettext_lazy

from puzzles.web.i18n import offered_languages, own_name, script_messages

register = template.Library()

DATE_STYLES = {
    # Translators: 31 January 2027, in the letters of Django's `date` filter.
    "full": pgettext_lazy("date format", "j F Y"),
    # Translators: 31 Jan 2027
    "short": pgettext_lazy("date format", "j M Y"),
    # Translators: Sunday 31 January
    "weekday": pgettext_lazy("date format", "l j F"),
    # Translators: 31 January
    "day": pgettext_lazy("date format", "j F"),
    # Translators: 31 Jan
    "short day": pgettext_lazy("date format", "j M"),
    # Translators: January 2027
    "month": pgettext_lazy("date format", "F Y"),
}
# Not in a catalogue, because gettext would give one for en_US to plain "en" as well.
AMERICAN_DATES = {
    "j F Y": "F j, Y",
    "j M Y": "M j, Y",
    "l j F": "l, F j",
    "j F": "F j",
    "j M": "M j",
}


@register.filter(expects_localtime=True)
def date_as(day: date | None, style: str) -> str:
    letters = str(DATE_STYLES[style])
    if get_language() == "en-us":
        letters = AMERICAN_DATES.get(letters, letters)
    return format_date(day, letters)


@register.simple_tag
def language_choices() -> list[tuple[str, str]]:
    return [(code, own_name(code)) for code in offered_languages()]


@register.simple_tag
def language_tag() -> str:
    """The interface's language, as `lang` writes it: "en-US"."""
    return _as_tag(get_language())


@register.simple_tag
def words_lang() -> str:
    """Attributes for words and tiles, which a browser that translates the page must leave alone.

    They also get a `lang`, if the interface is in another language.
    """
    words, interface = settings.LANGUAGE_CODE, get_language()
    if words.partition("-")[0] == interface.partition("-")[0]:
        return mark_safe(' translate="no"')
    return format_html(' translate="no" lang="{}"', _as_tag(words))


@register.simple_tag
def script_text() -> str:
    """The translations that static/core/text.js reads."""
    if not (messages := script_messages(get_language())):
        return ""
    text = json.dumps(messages, ensure_ascii=False, separators=(",", ":"))
    return format_html('<meta name="script-text" content="{}">', text)


def _as_tag(language: str) -> str:
    base, dash, region = language.partition("-")
    return base + dash + region.upper()
