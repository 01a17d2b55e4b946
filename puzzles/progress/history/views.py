from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils import timezone
from django.utils.dates import WEEKDAYS_ABBR
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from lexicon.live import current_lexicon
from puzzles.accounts.visitors import visitor_of
from puzzles.core.stats import streaks
from puzzles.kit import Game
from puzzles.progress.history.archive import requested_month
from puzzles.progress.history.blind_spots import blind_spots
from puzzles.progress.history.days import LEGEND, diaries
from puzzles.progress.history.sections import sections


@require_safe
@never_cache
def stats(request: HttpRequest) -> HttpResponse:
    visitor, now = visitor_of(request), timezone.now()
    shown = sections(visitor, now)
    played = [each for each in shown if each.modes]
    chosen = [each.game for each in played if each.game.slug == request.GET.get("game")]
    context = {
        "sections": shown,
        "played": played,
        "charted": next(iter(chosen or [each.game for each in played]), None),
        "blind_spots": blind_spots(visitor.player, current_lexicon(), now),
        "legend": LEGEND,
    }
    return render(request, "history/stats.html", context)


@require_safe
@never_cache
def archive(request: HttpRequest, game: Game[Any]) -> HttpResponse:
    visitor, now = visitor_of(request), timezone.now()
    month = requested_month(request.GET.get("month", ""), visitor.date_at(now))
    streak = streaks(visitor, now, game.slug)
    diary = diaries(visitor.player, streak, month.start, month.end, now)[game.slug]
    context = {
        "game": game,
        "month": month,
        "weeks": month.weeks(diary),
        "weekdays": WEEKDAYS_ABBR.values(),
        "wins": diary.wins,
        "streak": streak[game.slug],
        "legend": LEGEND,
    }
    return render(request, "history/archive.html", context)
