"""The coach. Its searches run here, so that no move waits for one."""

import secrets
from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_safe

from puzzles.accounts.decorators import players_only
from puzzles.accounts.visitors import visitor_of
from puzzles.core.access import check_allows_hints, find_puzzle, served_game
from puzzles.core.parsing import parse_count
from puzzles.core.rounds import play
from puzzles.core.state import RoundState
from puzzles.core.views.errors import refuse
from puzzles.core.views.puzzles import requested_round
from puzzles.games.chute.coach import KnownRoute, advise, last_clearable, needs_rare_words, way_back
from puzzles.games.chute.play import COACH, QUESTIONS_FOR_A_WORD, PlayState, play_state_after
from puzzles.games.chute.rules import Board, format_columns, positions_along
from puzzles.kit import MoveRequest, Reason
from puzzles.web.lanes import SEARCHES, in_lane
from puzzles.web.rates import COACH_CALLS, limited


@require_http_methods(["GET", "HEAD", "POST"])
@players_only
@limited(COACH_CALLS)
@in_lane(SEARCHES)
def advice(request: HttpRequest, key: UUID) -> HttpResponse:
    """A POST asks a question, which counts only if it gets an answer. A GET repeats the last."""
    state, play_state = _round(request, key)
    check_allows_hints(state.puzzle)
    visitor, at = visitor_of(request), format_columns(play_state.position)
    question = play_state.questions
    if request.method == "POST":
        if not visitor.has_tag(request.POST.get("owner", "")):
            return refuse(request, 403, _("This round belongs to another player. Log in to go on."))
        if request.POST.get("at") != at:
            return refuse(request, 409, f"{Reason.STALE_POSITION.value}.")
        # Questions are numbered, so that one sent again after a lost reply counts once.
        question = min(parse_count(request.POST, "question"), question + 1, QUESTIONS_FOR_A_WORD)
    if not question:
        return render(request, "chute/coach.html#advice")

    known_routes = _known_routes(state.puzzle.board)
    answer = advise(play_state.position, state.lexicon, known_routes)
    show_word = question == QUESTIONS_FOR_A_WORD
    answered = bool(answer.route) if show_word else answer.clearable is not None
    counted = play_state.questions
    if answered and question > counted:
        move = MoveRequest(COACH, at=at, key=secrets.token_hex(12))
        _state, [verdict] = play(state.puzzle, visitor, state.attempt, [move])
        if verdict.reason:
            return refuse(request, 409, f"{verdict.message}.")
        counted = question
    context: dict[str, object] = {
        "advice": answer,
        "show_word": show_word,
        "question": question,
        "counted": counted,
    }
    if answer.clearable is not None and needs_rare_words(answer.route, state.lexicon):
        back = way_back(play_state.positions, state.lexicon, known_routes)
        context |= {"rare": answer.clearable, "way_back": back}
    return render(request, "chute/coach.html#advice", {"state": state, **context})


@require_safe
@players_only
@limited(COACH_CALLS)
@in_lane(SEARCHES)
def solution(request: HttpRequest, key: UUID) -> HttpResponse:
    """A clear from the last position of a lost round that had one, in familiar words if it can."""
    state, play_state = _round(request, key)
    if not state.answers_are_open:
        return refuse(request, 403, _("A way to clear the chute is shown once the round is over."))
    context = {}
    if found := last_clearable(
        play_state.positions, state.lexicon, _known_routes(state.puzzle.board)
    ):
        played, route = found
        steps = zip(positions_along(play_state.positions[played], route), route, strict=True)
        context = {
            "played": played,
            "steps": list(steps),
            "rare": needs_rare_words(route, state.lexicon),
        }
    return render(request, "chute/coach.html#solution", {"state": state, **context})


def _round(request: HttpRequest, key: UUID) -> tuple[RoundState, PlayState]:
    state = requested_round(request, find_puzzle(served_game("chute"), key))
    return state, play_state_after(state.puzzle.board, state.plays, state.lexicon)


def _known_routes(board: Board) -> list[KnownRoute]:
    return [(board.columns, route) for route in board.routes]
