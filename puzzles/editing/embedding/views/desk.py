from django import forms
from django.conf import settings
from django.contrib.auth.decorators import permission_required
from django.core.exceptions import ValidationError
from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from django.views.decorators.http import require_safe

from lexicon.workbench.reviewers import PERMISSION
from puzzles.core.registry import daily_series
from puzzles.editing.authoring.models import AuthoredPuzzle
from puzzles.editing.embedding.forms import PageForm
from puzzles.editing.embedding.snippets import authored_snippet, daily_snippet
from puzzles.editing.upcoming.forms import LONGEST_LINK, find_authored
from puzzles.editing.upcoming.views.common import desk_page


class AuthoredLinkForm(forms.Form):
    link = forms.CharField(
        label=gettext_lazy("Or an authored puzzle’s link or code"),
        max_length=LONGEST_LINK,
        required=False,
    )

    def clean_link(self) -> AuthoredPuzzle:
        authored = find_authored(self.cleaned_data["link"])
        if authored is None or authored.taken_down:
            raise ValidationError(
                _("No puzzle has this link. Check its letters, or ask whether it was deleted.")
            )
        if authored.is_kept_for_daily:
            raise ValidationError(_("This puzzle is being kept for a daily."))
        return authored


@permission_required(PERMISSION, raise_exception=True)
@require_safe
def embed(request: HttpRequest) -> HttpResponse:
    """The snippet and its preview, for a series or an authored puzzle."""
    form = AuthoredLinkForm(request.GET if request.GET.get("link", "").strip() else None)
    page_form = PageForm(request.GET)
    series, snippet = None, None
    if form.is_valid():
        snippet = authored_snippet(request, form.cleaned_data["link"], page_form.address)
    elif not form.is_bound:
        every = daily_series()
        series = every.get(request.GET.get("daily", "")) or next(iter(every.values()))
        snippet = daily_snippet(request, series, page_form.address)
    return desk_page(
        request,
        "embedding/desk.html",
        _("Embed"),
        desk_tab="embed",
        form=form,
        page_form=page_form,
        chosen=series,
        snippet=snippet,
        is_on=bool(settings.EMBED_ORIGINS),
        guests_play=settings.GUEST_PLAY,
        has_address=bool(settings.PUBLIC_URL),
    )
