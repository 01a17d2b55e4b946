"""The pages around the games."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from puzzles.accounts.visitors import visitor_of
from puzzles.core.today import Daily, todays_dailies
from puzzles.kit import Game


@require_safe
@never_cache
def home(request: HttpRequest) -> HttpResponse:
    dailies = todays_dailies(visitor_of(request)).values()
    return render(request, "core/home.html", {"dailies": dailies})


@require_safe
@never_cache
def game_home(request: HttpRequest, game: Game[Any]) -> HttpResponse:
    daily: Daily = todays_dailies(visitor_of(request))[game.slug]
    return render(request, "core/game.html", {"game": game, "daily": daily})
