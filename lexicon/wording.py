"""What the reviewers' messages have in common: numbers, quoted words and the statuses' names."""

from collections.abc import Iterable

from django.utils.formats import number_format
from django.utils.functional import lazy
from django.utils.translation import gettext as _
from django.utils.translation import pgettext_lazy

from lexicon.words import Status

STATUS_NAMES = {
    Status.FAMILIAR: pgettext_lazy("word status", "familiar"),
    Status.VALID: pgettext_lazy("word status", "valid"),
    Status.SENSITIVE: pgettext_lazy("word status", "sensitive"),
    Status.QUIET: pgettext_lazy("word status", "quiet"),
    Status.REMOVED: pgettext_lazy("word status", "removed"),
    Status.BLOCKED: pgettext_lazy("word status", "blocked"),
}


def status_name(status: str | None) -> str:
    return str(STATUS_NAMES[Status(status)]) if status else _("not listed")


def interpolate(message: object, /, **values: object) -> str:
    """Fills a translated message in. Whole numbers are grouped as its language groups them."""
    return str(message) % {
        name: number_format(value, force_grouping=True) if isinstance(value, int) else value
        for name, value in values.items()
    }


interpolate_lazy = lazy(interpolate, str)


def quoted(words: Iterable[str]) -> str:
    return ", ".join(_("“%(text)s”") % {"text": word} for word in words)
