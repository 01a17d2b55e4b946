from dataclasses import dataclass
from datetime import date, timedelta
from typing import Any

from django import forms
from django.http import HttpRequest
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from lexicon.words import Status
from puzzles.accounts.visitors import visitor_of
from puzzles.core.registry import Series, daily_series
from puzzles.editing.readership.totals import BEFORE_ANY_SITE

MOST_YEARS = 10


@dataclass(frozen=True)
class Selection:
    first: date
    last: date
    # None for all games.
    series: Series | None

    @property
    def dates(self) -> list[date]:
        return [self.first + timedelta(days=n) for n in range((self.last - self.first).days + 1)]

    @property
    def shown(self) -> list[Series]:
        return [self.series] if self.series else list(daily_series().values())


def _date_field(label: Any) -> forms.DateField:
    return forms.DateField(label=label, widget=forms.DateInput({"type": "date"}))


class SelectionForm(forms.Form):
    """Which days and which game. What the address leaves out is the last `days` of all games."""

    first = _date_field(gettext_lazy("First day"))
    last = _date_field(gettext_lazy("Last day"))
    game = forms.ChoiceField(label=gettext_lazy("Game"), required=False)

    def __init__(self, request: HttpRequest, days: int) -> None:
        self.today = today = visitor_of(request).today
        defaults = {"first": str(today - timedelta(days=days - 1)), "last": str(today)}
        super().__init__(defaults | {name: value for name, value in request.GET.items() if value})
        game = self.fields["game"]
        assert isinstance(game, forms.ChoiceField)
        titles = [(key, series.title) for key, series in daily_series().items()]
        game.choices = [("", _("All games")), *titles]

    def clean(self) -> None:
        first, last = self.cleaned_data.get("first"), self.cleaned_data.get("last")
        if not (first and last):
            return
        if first > self.today:
            raise forms.ValidationError(_("The first day is still to come."))
        if first > last:
            raise forms.ValidationError(_("The first day is after the last."))
        if first < BEFORE_ANY_SITE or (min(last, self.today) - first).days > 366 * MOST_YEARS:
            message = _("Choose a later first day: a report covers %(years)s years at most.")
            raise forms.ValidationError(message % {"years": MOST_YEARS})

    @property
    def selection(self) -> Selection:
        data = self.cleaned_data
        series = daily_series().get(data["game"])
        return Selection(data["first"], min(data["last"], self.today), series)


class WordStatusForm(forms.Form):
    """One tap on a listed word."""

    STATUSES = [(status, status) for status in (Status.FAMILIAR, Status.VALID)]

    word = forms.CharField()
    # The status that the page showed it with.
    was = forms.TypedChoiceField(choices=STATUSES, coerce=Status)
    status = forms.TypedChoiceField(choices=STATUSES, coerce=Status)
