"""The list of authored dailies, where one can be set for any date without dealing it first."""

from datetime import date

from django.contrib import messages
from django.db.models import Exists, OuterRef
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_POST

from puzzles.accounts.visitors import visitor_of
from puzzles.core.models import Round
from puzzles.editing.authoring.models import AuthoredPuzzle
from puzzles.editing.authoring.views.access import served
from puzzles.editing.upcoming.edits import CannotEdit
from puzzles.editing.upcoming.forms import AuthoredForm, series_of
from puzzles.editing.upcoming.views import common
from puzzles.web.formats import date_as

PAGE = "admin:authoring_authoreddaily_changelist"


@require_http_methods(["GET", "POST"])
@common.asks_about_layout
def coming(request: HttpRequest) -> HttpResponse:
    today = visitor_of(request).today
    form = AuthoredForm(request.POST or None, today=today, initial=request.GET.dict())
    if form.is_valid():
        authored, day = form.cleaned_data["link"], form.cleaned_data["day"]
        try:
            _set(request, authored, day)
        except CannotEdit as error:
            form.add_error(None, str(error))
        else:
            done = {"title": authored.shown_title, "date": date_as(day, "weekday")}
            messages.success(request, _("“%(title)s” is the daily for %(date)s.") % done)
            return redirect(PAGE)
    started = Exists(Round.objects.filter(puzzle=OuterRef("daily")))
    ahead = served().filter(daily__date__gte=today).order_by("daily__date", "pk")
    return common.desk_page(
        request,
        "upcoming/authored.html",
        _("Authored dailies"),
        desk_tab="authored",
        form=form,
        set=ahead.annotate(started=started),
    )


def _set(request: HttpRequest, authored: AuthoredPuzzle, day: date) -> None:
    """This page does not show what the day has, so it replaces nothing that someone chose."""
    series = series_of(authored)
    daily = common.stored_for(request, series, day)
    if daily and (other := AuthoredPuzzle.objects.filter(daily=daily).first()):
        message = _("“%(title)s” is set for that date. Withdraw it first.")
        raise CannotEdit(message % {"title": other.shown_title})
    if daily and daily.is_chosen:
        raise CannotEdit(
            _("An editor has chosen or printed that day’s puzzle. To replace it, open its day.")
        )
    common.desk_of(request, series).choose_authored(day, daily, authored)


@require_POST
@common.asks_about_layout
def withdraw(request: HttpRequest, code: str) -> HttpResponse:
    authored = get_object_or_404(served(), code=code)
    try:
        if authored.daily:
            common.desk_of(request, authored.daily.series).withdraw(authored.daily)
    except CannotEdit as error:
        messages.error(request, str(error))
    else:
        message = _("Withdrew “%(title)s”. Its link is open again.")
        messages.success(request, message % {"title": authored.shown_title})
    return redirect(PAGE)
