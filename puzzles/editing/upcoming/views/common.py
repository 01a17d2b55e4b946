"""What the desk's pages share."""

from collections.abc import Callable
from datetime import date
from functools import wraps
from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _

from lexicon.workbench.views.pages import admin_page, reviewer_of
from puzzles.accounts.visitors import visitor_of
from puzzles.core.access import NotServed
from puzzles.core.registry import Series, games
from puzzles.editing.desk.confirming import sent_fields
from puzzles.editing.upcoming.dailies import dailies_for, desk_dates
from puzzles.editing.upcoming.edits import CannotEdit, EditorsDesk, NeedsConfirmation
from puzzles.editing.upcoming.models import Edit
from puzzles.web.formats import date_as

# In the session: whether the week that she last looked at was of one game.
ONE_GAME = "desk_shows_one_game"


def desk_of(request: HttpRequest, series: Series) -> EditorsDesk:
    is_agreed = "despite_layout" in request.POST
    return EditorsDesk(series, reviewer_of(request), visitor_of(request).today, is_agreed)


def asks_about_layout(view: Callable[..., HttpResponse]) -> Callable[..., HttpResponse]:
    """For a view that changes dailies. The page that asks sends the same form again."""

    @wraps(view)
    def asking(request: HttpRequest, **kwargs: Any) -> HttpResponse:
        try:
            return view(request, **kwargs)
        except NeedsConfirmation as gone:
            copy = gone.copies[0]
            return desk_page(
                request,
                "upcoming/gone_to_layout.html",
                _("Change a puzzle that has gone to layout?"),
                copies=gone.copies,
                held=sent_fields(request),
                back=day_url(copy.series, kwargs.get("day", copy.date)),
            )

    return asking


def desk_page(request: HttpRequest, template: str, title: str, **context: object) -> HttpResponse:
    visitor = visitor_of(request)
    with timezone.override(visitor.zone):
        return admin_page(request, template, title, today=visitor.today, **context)


def day_url(series: Series, day: date) -> str:
    return reverse("admin:previews_comingdaily_day", args=[series, day])


def week_url(request: HttpRequest, series: Series, day: date) -> str:
    """The day's week, of all games or of one, as she last had it."""
    if request.session.get(ONE_GAME):
        return reverse("admin:previews_comingdaily_game", args=[series], query={"week": str(day)})
    return reverse("admin:previews_comingdaily_changelist", query={"week": str(day)})


def day_title(series: Series, day: date) -> str:
    return _("%(game)s: %(puzzle)s") % {"game": series.title, "puzzle": date_as(day, "weekday")}


def check_date(request: HttpRequest, day: date) -> None:
    first, last = desk_dates(visitor_of(request).today)
    if not first <= day <= last:
        dates = {"first": date_as(first, "full"), "last": date_as(last, "full")}
        raise NotServed(_("The desk has the dailies from %(first)s to %(last)s.") % dates)


def stored_for(request: HttpRequest, series: Series, day: date) -> Any:
    """The day's daily, as `dailies_for` gives it, or None. It deals nothing."""
    check_date(request, day)
    return dailies_for(reviewer_of(request)).filter(**series.lookup, date=day).first()


def undo_posted(request: HttpRequest) -> None:
    """Undoes the edit that the form names, and says how that went."""
    number = request.POST["undo"]
    edits = Edit.objects.filter(slug__in=games())
    edit = edits.filter(pk=number).first() if number.isdecimal() and len(number) < 10 else None
    try:
        if edit is None:
            raise CannotEdit(_("There is no such change."))
        desk_of(request, edit.series).undo(edit)
    except CannotEdit as error:
        messages.error(request, str(error))
    else:
        messages.success(request, _("Undone: %(change)s.") % {"change": edit})
