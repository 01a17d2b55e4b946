"""The admin page where a reviewer sets an authored puzzle as a daily."""

from datetime import date, timedelta
from typing import Any

from django import forms
from django.contrib import messages
from django.core.exceptions import ValidationError
from django.db.models import Exists, OuterRef
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.views.decorators.http import require_http_methods, require_POST

from lexicon.workbench.views.pages import admin_page, reviewer_of
from puzzles.accounts.visitors import visitor_of
from puzzles.core.links import read_code
from puzzles.core.models import Round
from puzzles.editing.authoring import dailies
from puzzles.editing.authoring.models import AuthoredPuzzle
from puzzles.editing.authoring.views.access import served

PAGE = "admin:authoring_authoreddaily_changelist"
FURTHEST_AHEAD = timedelta(days=366)


class DailyForm(forms.Form):
    link = forms.CharField(label="The puzzle’s link or code", max_length=200)
    day = forms.DateField(label="Date", widget=forms.DateInput({"type": "date"}))

    def __init__(self, *args: Any, today: date, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.today = today
        self.fields["day"].widget.attrs |= {"min": str(today), "max": str(today + FURTHEST_AHEAD)}

    def clean_link(self) -> AuthoredPuzzle:
        codes = map(read_code, self.cleaned_data["link"].split("/"))
        if authored := served().filter(code__in=codes).first():
            return authored
        raise ValidationError("No authored puzzle has that link.")

    def clean_day(self) -> date:
        day: date = self.cleaned_data["day"]
        if not self.today <= day <= self.today + FURTHEST_AHEAD:
            raise ValidationError("Choose a date from today to a year ahead.")
        return day


@require_http_methods(["GET", "POST"])
def coming(request: HttpRequest) -> HttpResponse:
    today = visitor_of(request).today
    form = DailyForm(request.POST or None, today=today, initial=request.GET.dict())
    if form.is_valid():
        authored, day = form.cleaned_data["link"], form.cleaned_data["day"]
        try:
            dailies.set_as_daily(authored, day, reviewer_of(request))
        except dailies.CannotSet as error:
            form.add_error(None, str(error))
        else:
            done = f"“{authored.shown_title}” is the daily for {day.day} {day:%B}."
            messages.success(request, done)
            return redirect(PAGE)
    started = Exists(Round.objects.filter(puzzle=OuterRef("daily")))
    ahead = served().filter(daily__date__gte=today).order_by("daily__date", "pk")
    listed = ahead.annotate(started=started)
    return admin_page(request, "authoring/dailies.html", "Authored dailies", form=form, set=listed)


@require_POST
def withdraw(request: HttpRequest, code: str) -> HttpResponse:
    authored = get_object_or_404(served(), code=code)
    try:
        dailies.withdraw(authored)
    except dailies.CannotSet as error:
        messages.error(request, str(error))
    else:
        messages.success(request, f"Withdrew “{authored.shown_title}”. Its link is open again.")
    return redirect(PAGE)
