"""A past daily's answers. Seeing them ends the player's round at it, so the page asks first."""

import secrets
from datetime import date
from typing import Any, NamedTuple

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods

from puzzles.accounts.decorators import players_only
from puzzles.accounts.visitors import visitor_of
from puzzles.core.access import NotServed, open_round
from puzzles.core.registry import Series
from puzzles.core.rounds import play
from puzzles.core.state import RoundState
from puzzles.core.today import still_counts
from puzzles.core.views.errors import refuse
from puzzles.core.views.puzzles import past_daily
from puzzles.kit import END, START, MoveRequest
from puzzles.web.lanes import PUZZLES, in_lane


class AnswerRow(NamedTuple):
    word: str
    flair: str
    # How the player came by it: "found", "late", "overtime", or "" if they did not.
    mark: str


@require_http_methods(["GET", "HEAD", "POST"])
@players_only
@in_lane(PUZZLES)
def answers(request: HttpRequest, series: Series, day: date) -> HttpResponse:
    visitor = visitor_of(request)
    if day >= visitor.today:
        raise NotServed(_("A daily’s answers are here from the next day."))
    state = open_round(past_daily(request, series, day), visitor, attempt=1)
    counts = still_counts(visitor, day, state.round, timezone.now())
    # For a few minutes past midnight, an unplayed daily is still the player's current one.
    too_soon = counts and state.round is None

    if request.method == "POST" and not too_soon:
        if not visitor.has_tag(request.POST.get("owner", "")):
            return refuse(request, 403, _("This round belongs to another player. Log in to go on."))
        moves = [MoveRequest(key=secrets.token_hex(12), kind=kind) for kind in (START, END)]
        play(state.puzzle, visitor, 1, moves)
        return redirect(request.path)

    context = {"game": series.game, "puzzle": state.puzzle, "round": state.round}
    if not state.answers_are_open:
        context |= {"still_counts": counts, "too_soon": too_soon}
        return render(request, "core/answers_ask.html", context)
    context |= {"state": state, **_lists(state)}
    return render(request, series.game.answers_template or "core/answers.html", context)


def _lists(state: RoundState) -> dict[str, Any]:
    """The familiar answers, and apart from them the rest, with any other word that was played."""
    shown = [each for each in state.found if not each.hidden]
    marks = {each.word: "overtime" if each.overtime else "found" for each in shown}
    marks = marks | {word: "late" for word in state.late_words if marks.get(word) != "found"}
    listed = {answer.word for answer in state.answers}
    # A game may take another word in an answer's place.
    marks = dict.fromkeys(listed - {answer.word for answer in state.missed}, "found") | marks
    played = set(marks)
    familiar = {answer.word for answer in state.familiar_answers}
    others = (listed | played) - familiar

    sort_key = state.lexicon.language.sort_key

    def lines(words: set[str]) -> list[AnswerRow]:
        ordered = sorted(words, key=lambda word: (-len(word), sort_key(word)))
        return [AnswerRow(word, state.flair(word), marks.get(word, "")) for word in ordered]

    return {
        "lexicon": state.lexicon,
        "familiar": lines(familiar),
        "familiar_found": sum(marks.get(word) == "found" for word in familiar),
        "others_found": lines(others & played),
        "others_missed": lines(others - played),
    }
