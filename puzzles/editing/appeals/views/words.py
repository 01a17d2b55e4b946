"""Appealing a word."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from lexicon.live import fresh_snapshot
from puzzles.accounts.decorators import is_htmx, players_only
from puzzles.accounts.visitors import visitor_of
from puzzles.core.access import NotServed
from puzzles.core.views.errors import refuse
from puzzles.core.views.words import showable_word
from puzzles.editing.appeals.claims import Claim, claims_allowed
from puzzles.editing.appeals.filing import TooManyAppeals, appeals_about, file_appeal


@require_POST
@players_only
def appeal(request: HttpRequest, text: str, claim: str) -> HttpResponse:
    # An appeal that missed a decision made a moment ago would wait for it for ever.
    lexicon, visitor = fresh_snapshot().lexicon, visitor_of(request)
    word = showable_word(text, lexicon)
    if claim not in Claim.values:
        raise NotServed(_("There is no such kind of appeal."))

    made = appeals_about([word], visitor).get((word, claim))
    if made is None:
        status = lexicon.status(word)
        if claim not in claims_allowed(status):
            if claim == Claim.WORD:
                return refuse(request, 409, _("That word scores already."))
            return refuse(request, 409, _("That word is not among any puzzle’s answers."))
        try:
            made = file_appeal(visitor, word, Claim(claim), status)
        except TooManyAppeals as error:
            return refuse(request, 429, str(error))
    if is_htmx(request):
        return render(request, "appeals/control.html#sent", {"appeal": made})
    return redirect("appeals")
