"""The home page, each game's page, and the files that let the site be installed as an app."""

from typing import Any

from django.conf import settings
from django.core.paginator import Paginator
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.template.loader import render_to_string
from django.utils import timezone
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_safe

from puzzles.accounts.decorators import open_to_pupils
from puzzles.accounts.visitors import visitor_of
from puzzles.core.registry import daily_series
from puzzles.core.stats import streaks
from puzzles.core.today import day_summary, todays_dailies, yesterdays_dailies
from puzzles.core.unfinished import PAGE_SIZE, open_round_list, open_rounds
from puzzles.kit import Game


@require_safe
def home(request: HttpRequest) -> HttpResponse:
    visitor = visitor_of(request)
    dailies = todays_dailies(visitor).values()
    yesterday = yesterdays_dailies(visitor, dailies)
    rounds = open_rounds(visitor.player, timezone.now())
    context = {
        "dailies": dailies,
        "day_summary": day_summary(visitor, dailies),
        "yesterday": yesterday,
        "open_round_list": open_round_list(
            rounds, (daily.round for daily in [*dailies, *yesterday])
        ),
    }
    return render(request, "core/home.html", context)


@require_safe
def game_home(request: HttpRequest, game: Game[Any]) -> HttpResponse:
    visitor = visitor_of(request)
    streak = streaks(visitor, timezone.now(), game.slug)
    todays = todays_dailies(visitor, streak)
    dailies = [todays[key] for key in daily_series(game)]
    yesterday = yesterdays_dailies(visitor, dailies)
    rounds = open_rounds(visitor.player, timezone.now()).filter(puzzle__slug=game.slug)
    context = {
        "game": game,
        "usual_mode": game.modes[game.daily_mode],
        "dailies": dailies,
        "yesterday": yesterday,
        "open_round_list": open_round_list(rounds, (each.round for each in [*dailies, *yesterday])),
    }
    return render(request, "core/game.html", context)


@require_safe
def all_open_rounds(request: HttpRequest) -> HttpResponse:
    rounds = open_rounds(visitor_of(request).player, timezone.now())
    page = Paginator(rounds, PAGE_SIZE).get_page(request.GET.get("page"))
    return render(request, "core/open_rounds.html", {"page": page})


@open_to_pupils
@require_safe
@cache_control(no_cache=True)
def web_app_file(request: HttpRequest, template: str, content_type: str) -> HttpResponse:
    """Rendered without the request: a service worker keeps these for whoever comes next."""
    return HttpResponse(render_to_string(template), content_type=f"{content_type}; charset=utf-8")


@open_to_pupils
@require_safe
@cache_control(max_age=365 * 24 * 60 * 60, public=True, immutable=True)
def logo(request: HttpRequest, name: str) -> HttpResponse:
    if not settings.LOGO or name != settings.LOGO.name:
        raise Http404
    response = HttpResponse(settings.LOGO.content, content_type=settings.LOGO.content_type)
    # Drawing programs put styles inside an SVG, which the site's own policy would forbid.
    response["Content-Security-Policy"] = "default-src data:; style-src 'unsafe-inline'; sandbox"
    return response
