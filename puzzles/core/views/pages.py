"""The pages around the games."""

from typing import Any

from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils import timezone
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from puzzles.accounts.visitors import visitor_of
from puzzles.core.stats import latest_dailies, streaks
from puzzles.core.today import Daily, glance, todays_dailies, yesterdays_dailies
from puzzles.core.unfinished import PAGE_SIZE, open_rounds, shelf
from puzzles.kit import Game


@require_safe
@never_cache
def home(request: HttpRequest) -> HttpResponse:
    visitor = visitor_of(request)
    latest = latest_dailies(visitor, visitor.today)
    dailies = todays_dailies(visitor, latest=latest).values()
    yesterday = yesterdays_dailies(visitor, dailies, latest)
    rounds = open_rounds(visitor.player, timezone.now())
    context = {
        "dailies": dailies,
        "glance": glance(visitor, dailies),
        "yesterday": yesterday,
        "shelf": shelf(rounds, (daily.round for daily in [*dailies, *yesterday])),
    }
    return render(request, "core/home.html", context)


@require_safe
@never_cache
def game_home(request: HttpRequest, game: Game[Any]) -> HttpResponse:
    visitor = visitor_of(request)
    latest = latest_dailies(visitor, visitor.today)
    streak = streaks(visitor, timezone.now(), game.slug, latest)
    daily: Daily = todays_dailies(visitor, streak, latest)[game.slug]
    yesterday = yesterdays_dailies(visitor, [daily], latest)
    rounds = open_rounds(visitor.player, timezone.now()).filter(puzzle__slug=game.slug)
    context = {
        "game": game,
        "usual_mode": game.modes[game.daily_mode],
        "daily": daily,
        "yesterday": yesterday,
        "shelf": shelf(rounds, (each.round for each in [daily, *yesterday])),
    }
    return render(request, "core/game.html", context)


@require_safe
@never_cache
def all_open_rounds(request: HttpRequest) -> HttpResponse:
    rounds = open_rounds(visitor_of(request).player, timezone.now())
    page = Paginator(rounds, PAGE_SIZE).get_page(request.GET.get("page"))
    return render(request, "core/open_rounds.html", {"page": page})
