"""The moment at which a countdown ends, and a whole room wants its board.

One insert opens everyone's round, and one rendering serves all their pages. Anyone whom this
misses, such as a latecomer, starts with a move as in any other puzzle.
"""

from datetime import datetime, timedelta
from functools import lru_cache

from django.db import transaction
from django.template.loader import render_to_string
from django.utils import timezone

from puzzles.core.models import Round
from puzzles.core.state import RoundState
from puzzles.together.rooms.models import AWAY_AFTER, Heat, Phase, Seat
from puzzles.together.rooms.status import MAX_CACHED
from puzzles.together.rooms.viewer import Viewer

# After this a player may have words from another device, which a blank board would not show.
BLANK_FOR = timedelta(seconds=5)


def open_board(viewer: Viewer) -> str | None:
    """What a player sees as their round begins. None before the start, and soon after it."""
    heat, state = viewer.room.heat, viewer.snapshot.blank_round
    if heat is None or state is None or viewer.status.now > heat.starts_at + BLANK_FOR:
        return None
    if viewer.seat.player_id not in _open_rounds(heat.pk, heat.starts_at):
        return None
    return viewer.snapshot.cached("board", lambda: _render(state))


def _render(state: RoundState) -> str:
    """With no request, so that nothing of one player's can be in it."""
    puzzle = state.puzzle
    context = {"state": state, "puzzle": puzzle, "game": puzzle.game, "board": puzzle.board}
    return render_to_string(puzzle.policy.screens["playing"], context)


@lru_cache(maxsize=MAX_CACHED)
@transaction.atomic
def _open_rounds(heat_id: int, starts_at: datetime) -> frozenset[int]:
    """Returns the ids of the players who are here, and who now have a round.

    Each process does it once. The time tells the heat from an earlier one that had the same id.
    """
    # The lock keeps rounds from opening just as the host closes them all.
    heat, now = Heat.objects.select_for_update().get(pk=heat_id), timezone.now()
    if heat.phase(now) is not Phase.PLAYING:
        return frozenset()
    seats = Seat.objects.filter(
        room=heat.room_id, plays=True, status=Seat.Status.IN, seen_at__gt=now - AWAY_AFTER
    )
    players = frozenset(seats.values_list("player", flat=True))
    puzzle = heat.puzzle
    result = puzzle.game.result(puzzle.board, [], puzzle.lexicon)
    rounds = (
        Round(
            player_id=player,
            puzzle=puzzle,
            started_at=now,
            started_on=timezone.localdate(now),
            deadline=heat.deadline,
            closes_at=heat.closes_at,
            rank=result.rank,
            goal=result.goal.needs,
        )
        for player in players
    )
    Round.objects.bulk_create(rounds, ignore_conflicts=True)
    return players
