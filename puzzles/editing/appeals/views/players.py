"""A player's own appeals, and the words they might appeal."""

from typing import Any
from uuid import UUID

from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.http import require_GET, require_POST, require_safe

from lexicon.live import fresh_snapshot
from puzzles.accounts.decorators import is_htmx, players_only
from puzzles.accounts.visitors import visitor_of
from puzzles.core.access import NotServed, find_puzzle
from puzzles.core.views.errors import refuse
from puzzles.core.views.puzzles import render_sheet
from puzzles.core.views.words import showable_word
from puzzles.editing.appeals.claims import Claim, claims_about, claims_allowed
from puzzles.editing.appeals.filing import appeals_about, file_appeal
from puzzles.editing.appeals.models import Appeal, RefusedWord
from puzzles.editing.appeals.refusals import KEPT_FOR
from puzzles.editing.appeals.reports import report
from puzzles.kit import Game

PAGE_SIZE = 50
MAX_REFUSED_WORDS = 200


@require_GET
@players_only
def appeals(request: HttpRequest) -> HttpResponse:
    visitor = visitor_of(request)
    own = Appeal.objects.filter(player=visitor.player).select_related("change", "edit", "denial")
    page = Paginator(own.order_by("-unread", "-pk"), PAGE_SIZE).get_page(request.GET.get("page"))
    shown, lexicon = list(page), fresh_snapshot().lexicon
    Appeal.objects.filter(pk__in=[each.pk for each in shown if each.unread]).update(unread=False)
    context = {"page": page, "reports": [report(appeal, lexicon) for appeal in shown]}
    with timezone.override(visitor.zone):
        return render(request, "appeals/appeals.html", context)


@require_safe
@players_only
def refused(request: HttpRequest, game: Game[Any], key: UUID) -> HttpResponse:
    visitor, puzzle, lexicon = visitor_of(request), find_puzzle(game, key), fresh_snapshot().lexicon
    tried = RefusedWord.objects.filter(player=visitor.player, puzzle_key=key).order_by("-pk")
    words = lexicon.language.in_order(
        word
        for word in tried.values_list("word", flat=True)[:MAX_REFUSED_WORDS]
        if Claim.WORD in claims_about(lexicon.status(word))
    )
    made = appeals_about(words, visitor)
    context = {
        "words": [(word, made.get((word, Claim.WORD))) for word in words],
        "claim": Claim.WORD,
        "days": KEPT_FOR.days,
    }
    return render_sheet(
        request, "appeals/refused.html", context, title=_("Refused words"), back=puzzle
    )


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
        made = file_appeal(visitor, word, Claim(claim), status)
    if is_htmx(request):
        return render(request, "appeals/control.html#sent", {"appeal": made})
    return redirect("appeals")
