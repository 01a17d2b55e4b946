"""The pages around the games."""

from dataclasses import dataclass
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils import timezone
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from puzzles.accounts.visitors import Visitor, visitor_of
from puzzles.core.models import Round
from puzzles.core.registry import games
from puzzles.core.stats import daily_rounds, streaks
from puzzles.core.streaks import Streak
from puzzles.kit import Game


@dataclass(frozen=True)
class Daily:
    """How far a player is in one of today's games."""

    game: Game[Any]
    round: Round | None
    streak: Streak

    @property
    def status(self) -> str:
        if self.round is None:
            return "new"
        if self.round.won:
            return "won"
        return "ended" if self.round.is_over(timezone.now()) else "open"

    @property
    def action(self) -> str:
        if self.round is None:
            return "Play"
        return "See result" if self.round.is_over(timezone.now()) else "Continue"


def todays_dailies(visitor: Visitor) -> dict[str, Daily]:
    player, today = visitor.player, visitor.today
    played = daily_rounds(player, today, today).select_related("puzzle") if player else []
    rounds = {round_.puzzle.slug: round_ for round_ in played}
    streak = streaks(visitor, timezone.now())
    return {slug: Daily(game, rounds.get(slug), streak[slug]) for slug, game in games().items()}


@require_safe
@never_cache
def home(request: HttpRequest) -> HttpResponse:
    dailies = todays_dailies(visitor_of(request)).values()
    return render(request, "core/home.html", {"dailies": dailies})


@require_safe
@never_cache
def game_home(request: HttpRequest, game: Game[Any]) -> HttpResponse:
    daily = todays_dailies(visitor_of(request))[game.slug]
    return render(request, "core/game.html", {"game": game, "daily": daily})
