"""A word's definition, and appealing it."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from lexicon.definitions import credits_for, shortlist, wiktionary_url
from lexicon.index import Lexicon
from lexicon.lists import LONGEST_WORD
from lexicon.live import fresh_snapshot
from lexicon.words import is_word, normalise
from puzzles.accounts.decorators import is_htmx, players_only
from puzzles.accounts.visitors import visitor_of
from puzzles.appeals.claims import Claim, claims_about
from puzzles.appeals.filing import TooManyAppeals, appeals_about, file_appeal
from puzzles.appeals.screening import is_blocked, senses_to_show
from puzzles.core.access import NotServed
from puzzles.core.views.errors import refuse
from puzzles.core.views.sheets import render_sheet

MOST_SENSES = 4


@require_safe
@never_cache
@players_only
def definition(request: HttpRequest, text: str) -> HttpResponse:
    lexicon = fresh_snapshot().lexicon
    word = _showable_word(text, lexicon)
    status, made = lexicon.status(word), appeals_about([word], visitor_of(request))
    senses = shortlist(senses_to_show(word, lexicon), MOST_SENSES)
    context: dict[str, Any] = {
        "word": word,
        "status": status,
        "accepted": lexicon.accepts(word),
        "senses": senses,
        "credit": " ".join(credits_for(senses)),
        "wiktionary_url": wiktionary_url(word),
        "claims": [(claim, made.get((word, claim))) for claim in claims_about(status)],
    }
    return render_sheet(request, "appeals/word.html", context, title=word.capitalize())


@require_POST
@players_only
def appeal(request: HttpRequest, text: str, claim: str) -> HttpResponse:
    # An appeal that missed a decision made a moment ago would wait for it for ever.
    lexicon, visitor = fresh_snapshot().lexicon, visitor_of(request)
    word = _showable_word(text, lexicon)
    if claim not in Claim.values:
        raise NotServed("There is no such kind of appeal.")

    made = appeals_about([word], visitor).get((word, claim))
    if made is None:
        status = lexicon.status(word)
        if claim not in claims_about(status):
            now = "scores already" if claim == Claim.WORD else "is not among any puzzle’s answers"
            return refuse(request, 409, f"That word {now}.")
        try:
            made = file_appeal(visitor, word, Claim(claim), status)
        except TooManyAppeals as error:
            return refuse(request, 429, str(error))
    if is_htmx(request):
        return render(request, "appeals/control.html#sent", {"appeal": made})
    return redirect("appeals")


def _showable_word(text: str, lexicon: Lexicon) -> str:
    word = normalise(text)
    if not is_word(word) or len(word) > LONGEST_WORD:
        raise NotServed(f"A word is 1 to {LONGEST_WORD} letters from a to z.")
    if is_blocked(word, lexicon):
        raise NotServed("That word is not part of the games.")
    return word
