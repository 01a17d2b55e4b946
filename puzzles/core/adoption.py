"""Moves a guest's rounds to the account they signed up for, or logged in to.

Where both have played a puzzle, the round that counts afterwards is no worse than either was.
"""

import secrets
from dataclasses import replace
from datetime import datetime
from typing import Any

from django.db.models import QuerySet
from django.http import HttpRequest
from django.utils import timezone

from puzzles.accounts.models import Player
from puzzles.accounts.visitors import Visitor
from puzzles.core.kinds import DAILY, PRACTICE
from puzzles.core.models import Puzzle, Round
from puzzles.core.rounds import store
from puzzles.core.state import OVER, RoundState, history_at
from puzzles.core.streaks import is_in_time
from puzzles.core.today import still_counts
from puzzles.kit import END

# In the session, until a page has shown it: what became of each puzzle that both had played.
NOTICES_KEY = "adoption_notices"


def keep_rounds(guest: Player, player: Player, request: HttpRequest) -> None:
    shared = player.rounds.filter(attempt=1, puzzle__in=guest.rounds.values("puzzle"))
    newest_first = shared.select_related("puzzle").order_by("-started_at", "-pk")
    puzzles = [round_.puzzle for round_ in newest_first]
    notices = [merge_rounds(puzzle, guest, player, Visitor(request)) for puzzle in puzzles]
    guest.rounds.update(player=player)
    if notices := [notice for notice in notices if notice]:
        request.session[NOTICES_KEY] = notices


def merge_rounds(puzzle: Puzzle, guest: Player, player: Player, visitor: Visitor) -> dict[str, Any]:
    """Leaves one first try between them, and returns what the player should be told."""
    # The locks wait for a move that is under way, which may be the winning one.
    rounds = puzzle.rounds.select_for_update().filter(attempt=1)
    own, guests = rounds.get(player=player), rounds.get(player=guest)
    was_ranked = own.ranked
    kept, spare = sorted((own, guests), key=_best_round_key, reverse=True)
    joined = False
    if puzzle.policy.won_by_target:
        kept, joined = _combine(kept, spare, own, visitor)
        spare = guests if kept is own else own

    # An author or a room may show the spare round to others, so it stays even if it was joined.
    is_absorbed = joined and puzzle.policy in (DAILY, PRACTICE)
    next_attempt = puzzle.rounds.filter(player=kept.player_id).count() + 1
    is_dropped = is_absorbed or not puzzle.policy.keeps_spare_round
    if is_dropped:
        spare.delete()
    _make_replays(puzzle.rounds.filter(player=spare.player_id), next_attempt)
    if puzzle.policy.shares_moves:
        # A team has one list of words, which is as it was.
        return {}
    return {
        "puzzle": str(puzzle),
        "address": puzzle.get_absolute_url(),
        "joined": joined,
        "guest_stands": kept is guests,
        "lost_ranking": was_ranked and not kept.ranked,
        "replay": None if is_dropped else next_attempt,
    }


def _make_replays(rounds: QuerySet[Round], first_attempt: int) -> None:
    in_order = rounds.order_by("attempt").values_list("pk", flat=True)
    # Last first, so that no two of a player's rounds ever have the same number.
    for attempt, pk in reversed(list(enumerate(in_order, first_attempt))):
        rounds.filter(pk=pk).update(attempt=attempt, ranked=False, listed=False)


def _best_round_key(round_: Round) -> tuple[bool, int, int, bool]:
    # Where a win depends on another player, reaching the target stands in for it.
    won = round_.won or round_.progress >= round_.goal > 0
    return won, round_.progress, round_.score, _is_streak_win(round_)


def _is_streak_win(round_: Round) -> bool:
    day, won_on = round_.puzzle.date, round_.won_on
    return bool(day and won_on and round_.started_on == day and is_in_time(day, won_on))


def _combine(better: Round, worse: Round, own: Round, visitor: Visitor) -> tuple[Round, bool]:
    """Stores the best of two rounds in one. Returns it, and whether their words were joined."""
    puzzle, now = better.puzzle, timezone.now()
    states = {
        each: RoundState(puzzle, 1, each, history_at(puzzle, each), puzzle.lexicon, now)
        for each in (better, worse)
    }
    saw_answers = _played_after(better, worse) or _played_after(worse, better)
    saw_answers |= worse.is_over(now) and not better.is_over(now)
    # Words that may have been copied are joined only if the score would otherwise fall.
    may_join = not (better.deadline or worse.deadline) and (
        not saw_answers or worse.score > better.score
    )
    # Hints stay with the round that bought them, so one way round may score more than the other.
    ways = [(states[better], states[worse]), (states[worse], states[better])] if may_join else []
    joins = [joined for first, second in ways if (joined := _joined(first, second))]
    state = max(joins, key=lambda s: (s.result.progress, s.result.score), default=states[better])
    kept = state.round
    assert kept
    spare = worse if kept is better else better
    guests = spare if kept is own else kept
    guest_had_ended = guests.is_over(now)

    _keep_streak(kept, spare, own, visitor, now)
    if state.result.finished and state.phase != OVER:
        kept.closes_at = now
    if joins:
        is_fair = not (saw_answers or (guest_had_ended and state.phase != OVER))
        kept.ranked, kept.listed = own.ranked and is_fair, own.listed and is_fair
        kept.ranked_progress, kept.ranked_penalty = own.ranked_progress, own.ranked_penalty
        kept.ranked_help, kept.ranked_as_helped = own.ranked_help, own.ranked_as_helped
        if is_fair:
            kept.started_on = min(kept.started_on, spare.started_on)
    kept.save()
    if joins:
        store(state, kept, visitor, since=states[kept].version)
    return kept, bool(joins)


def _played_after(round_: Round, other: Round) -> bool:
    """Whether a round went on after the other had ended, and so had shown the answers."""
    if other.closes_at is None:
        return False
    return round_.moves.filter(made_at__gt=other.closes_at).exclude(kind=END).exists()


def _joined(state: RoundState, other: RoundState) -> RoundState | None:
    """One round with the other's words added, if the game allows that."""
    puzzle = state.puzzle
    added = puzzle.game.join(puzzle.board, state.plays, other.plays, state.lexicon)
    if added is None:
        return None
    return replace(state, history=state.history | {secrets.token_hex(12): play for play in added})


def _keep_streak(kept: Round, spare: Round, own: Round, visitor: Visitor, now: datetime) -> None:
    """The kept round takes over the other's win, or its chance of one that counts for a streak."""
    day = kept.puzzle.date
    if _is_streak_win(spare) and not _is_streak_win(kept):
        kept.started_on, kept.won_on = spare.started_on, spare.won_on
    elif day and still_counts(visitor, day, spare, now):
        kept.started_on = day
        # Giving up as a guest must not cost the account a day that it could still have won.
        if spare is own and not (kept.won or kept.deadline):
            kept.closes_at = None
    kept.won_on = kept.won_on or spare.won_on
