"""The coach. Its searches run here, so that no move waits for one."""

from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from puzzles.accounts.decorators import players_only
from puzzles.chute.coach import KnownRoute, advise, last_clearable
from puzzles.chute.play import QUESTIONS_FOR_A_WORD, Course, follow
from puzzles.chute.rules import Board, positions_along
from puzzles.core.access import find_puzzle
from puzzles.core.registry import games
from puzzles.core.state import OVER, RoundState
from puzzles.core.views.errors import refuse
from puzzles.core.views.puzzles import requested_round
from puzzles.limits.lanes import SEARCHES, in_lane
from puzzles.limits.rates import COACH_CALLS, limited


@require_safe
@never_cache
@players_only
@limited(COACH_CALLS)
@in_lane(SEARCHES)
def advice(request: HttpRequest, key: UUID) -> HttpResponse:
    """The answer to a question that the player has asked, and so has on their record."""
    state, course = _round(request, key)
    context = {}
    if course.questions:
        answer = advise(course.position, state.lexicon, _known_routes(state.puzzle.board))
        context = {"advice": answer, "show_word": course.questions >= QUESTIONS_FOR_A_WORD}
    return render(request, "chute/coach.html#advice", context)


@require_safe
@never_cache
@players_only
@limited(COACH_CALLS)
@in_lane(SEARCHES)
def way_out(request: HttpRequest, key: UUID) -> HttpResponse:
    """A clear from the last position of a lost round that is known to have had one."""
    state, course = _round(request, key)
    if state.phase != OVER:
        return refuse(request, 403, "A way to clear the chute is shown once the round is over.")
    context = {}
    if found := last_clearable(course.positions, state.lexicon, _known_routes(state.puzzle.board)):
        played, route = found
        steps = zip(positions_along(course.positions[played], route), route, strict=True)
        context = {"played": played, "steps": list(steps)}
    return render(request, "chute/coach.html#way_out", context)


def _round(request: HttpRequest, key: UUID) -> tuple[RoundState, Course]:
    state = requested_round(request, find_puzzle(games()["chute"], key))
    return state, follow(state.puzzle.board, state.plays, state.lexicon)


def _known_routes(board: Board) -> list[KnownRoute]:
    return [(board.columns, route) for route in board.routes]
