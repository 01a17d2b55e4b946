"""Moves a guest's rounds to the account they signed up for, or logged in to."""

from typing import Any

from django.db.models import F
from django.http import HttpRequest

from puzzles.accounts.models import Player
from puzzles.core.models import Puzzle, Round
from puzzles.core.streaks import is_in_time

# In the session, until a page has shown it: what became of each puzzle that both had played.
NOTICES_KEY = "adoption_notices"


def keep_rounds(
    guest: Player, player: Player, request: HttpRequest | None = None, **kwargs: Any
) -> None:
    shared = player.rounds.filter(attempt=1, puzzle__in=guest.rounds.values("puzzle"))
    newest_first = shared.select_related("puzzle").order_by("-started_at", "-pk")
    puzzles = [round_.puzzle for round_ in newest_first]
    notices = [_merge(puzzle, guest, player) for puzzle in puzzles]
    guest.rounds.update(player=player)
    if request and notices:
        request.session[NOTICES_KEY] = notices


def _merge(puzzle: Puzzle, guest: Player, player: Player) -> dict[str, Any]:
    """The better first try stands, or the account's if they are equal. The other is a replay."""
    # The locks wait for a move that is under way, which may be the winning one.
    rounds = puzzle.rounds.select_for_update().order_by("attempt")
    own, guests = list(rounds.filter(player=player)), list(rounds.filter(player=guest))
    guest_stands = _merit(guests[0]) > _merit(own[0])
    standing, others = (guests, own) if guest_stands else (own, guests)
    notice = {
        "puzzle": str(puzzle),
        "address": puzzle.get_absolute_url(),
        "guest_stands": guest_stands,
        "lost_ranking": others[0].ranked,
        "replay": None,
    }
    if puzzle.date or puzzle.policy.can_be_replayed:
        shift = standing[-1].attempt
        # Last first, so that no two of a player's rounds ever have the same number.
        for round_ in reversed(others):
            rounds.filter(pk=round_.pk).update(
                attempt=F("attempt") + shift, ranked=False, listed=False
            )
        notice["replay"] = shift + 1
    else:
        # One person held two seats at a puzzle that gives each player a single try.
        others[0].delete()
    return notice


def _merit(round_: Round) -> tuple[bool, bool]:
    """A win beats no win, and one that counts for a streak beats one that does not."""
    day, won_on = round_.puzzle.date, round_.won_on
    in_streak = bool(day and won_on and round_.started_on == day and is_in_time(day, won_on))
    # Where a win depends on another player, reaching the target stands in for it.
    return round_.won or round_.progress >= round_.goal > 0, in_streak
