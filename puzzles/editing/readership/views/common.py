"""What both reports share: a choice of days and game, in the desk's frame."""

from datetime import timedelta

from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext as _

from puzzles.editing.readership.forms import SelectionForm
from puzzles.editing.upcoming.views.common import desk_page

QUICK_RANGES = (7, 30, 90, 365)


def report_page(
    request: HttpRequest, name: str, title: str, form: SelectionForm, **context: object
) -> HttpResponse:
    """With no report, if the form has errors."""
    ranges = [
        (_("Last %(days)s days") % {"days": days}, form.today - timedelta(days=days - 1))
        for days in QUICK_RANGES
    ]
    return desk_page(
        request,
        f"readership/{name}.html",
        title,
        desk_tab=name,
        form=form,
        selection=form.selection if form.is_valid() else None,
        ranges=ranges,
        **context,
    )
