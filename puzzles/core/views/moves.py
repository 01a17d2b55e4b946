"""The views that judge what a player enters."""

from dataclasses import replace
from typing import Any
from uuid import UUID

from django.contrib import messages
from django.core.exceptions import PermissionDenied, TooManyFieldsSent
from django.http import HttpRequest, HttpResponse, HttpResponseBase, QueryDict
from django.shortcuts import redirect
from django.template.loader import render_to_string
from django.template.response import TemplateResponse
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from lexicon.live import current_lexicon, site_language
from puzzles.accounts.decorators import is_htmx, open_to_pupils
from puzzles.accounts.unsent_work import accepts_unsent_work
from puzzles.accounts.visitors import visitor_of
from puzzles.core.access import NotServed, find_puzzle, open_round
from puzzles.core.parsing import MalformedRequest, parse_batch, parse_move
from puzzles.core.rounds import play, record_pending_win
from puzzles.core.state import OVER, RoundState
from puzzles.core.views.errors import refuse
from puzzles.core.views.puzzles import round_context
from puzzles.kit import HOLE, Game, Verdict
from puzzles.web.lanes import QUICK, SEARCHES, SHEDDABLE, in_lane, render_later, resendable
from puzzles.web.rates import MOVES, READOUTS, limited


def _includes_moves_of(body: bytes, other_body: bytes) -> bool:
    """Whether a request is a resend of another, perhaps with more moves added."""
    try:
        batch, other = parse_batch(QueryDict(body)), parse_batch(QueryDict(other_body))
    except (MalformedRequest, TooManyFieldsSent):
        return False
    return replace(batch, moves=batch.moves[: len(other.moves)]) == other


@open_to_pupils
@accepts_unsent_work
@require_POST
@limited(MOVES)
@resendable(_includes_moves_of)
def moves(request: HttpRequest, game: Game[Any], key: UUID) -> HttpResponseBase:
    """Judge a page's moves, and reply with all that changed since the version it shows."""
    visitor = visitor_of(request)
    batch = parse_batch(request.POST)
    if not visitor.may_play:
        return refuse(request, 403, _("Log in to play."))
    if not visitor.has_tag(batch.owner):
        return refuse(request, 403, _("This round belongs to another player. Log in to go on."))

    puzzle = find_puzzle(game, key)
    if batch.moves:
        state, verdicts = play(puzzle, visitor, batch.attempt, batch.moves)
    else:
        state, verdicts = (
            record_pending_win(open_round(puzzle, visitor, batch.attempt), visitor),
            [],
        )
    if not is_htmx(request):
        return _back_to_page(request, state, verdicts)

    context = round_context(state, visitor) | {"verdicts": verdicts}
    if state.phase != batch.phase:
        reply = TemplateResponse(request, "core/reply.html#phase", context)
        if state.phase != OVER:
            return reply
        # A whole class may reach its ending at once, so endings wait behind the moves. They stay in
        # the same thread, where they cannot fight the moves for the GIL, unless they may be slow.
        return render_later(request, reply, SEARCHES if puzzle.policy.slow_to_solve else QUICK)
    context["new_words"] = state.found_since(batch.version)
    context["new_board"] = game.resends_board and state.version != batch.version
    return HttpResponse(render_to_string("core/reply.html#changes", context))


def _back_to_page(request: HttpRequest, state: RoundState, verdicts: list[Verdict]) -> HttpResponse:
    for verdict in verdicts:
        level = messages.WARNING if verdict.reason else messages.SUCCESS
        messages.add_message(request, level, verdict.message)
    if "panel" in request.POST and state.phase != OVER and state.offers_clues:
        query = {"attempt": str(state.attempt), "word": request.POST["panel"]}
        return redirect(reverse("clues", args=[state.puzzle.game, state.puzzle.key], query=query))
    replay = f"?attempt={state.attempt}" if state.attempt > 1 else ""
    return redirect(state.puzzle.get_absolute_url() + replay)


@open_to_pupils
@require_safe
@limited(READOUTS)
@in_lane(SHEDDABLE)
def readout(request: HttpRequest, game: Game[Any], key: UUID | None = None) -> HttpResponse:
    """Only a puzzle with words of its own, or one for pupils, needs to give its key."""
    tiles = request.GET.get("tiles", "")
    if not 0 < len(tiles) <= 36 or tiles.strip(site_language().alphabet + HOLE):
        raise MalformedRequest(_("The tiles must be up to 36 letters."))
    puzzle = find_puzzle(game, key) if key else None
    if not (puzzle and puzzle.policy.open_to_pupils) and visitor_of(request).is_pupil:
        raise PermissionDenied
    lexicon = puzzle.lexicon if puzzle else current_lexicon()
    reading = game.read(tiles, parse_move(request.GET), lexicon)
    if reading is None:
        raise NotServed(_("%(game)s has no read-out.") % {"game": game.title})
    html = render_to_string("core/readout.html", {"reading": reading})
    return HttpResponse(html)
