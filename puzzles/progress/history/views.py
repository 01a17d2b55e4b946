from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils import timezone
from django.utils.dates import WEEKDAYS_ABBR
from django.views.decorators.http import require_safe

from lexicon.live import current_lexicon
from puzzles.accounts.visitors import visitor_of
from puzzles.core.registry import Series
from puzzles.core.stats import streaks
from puzzles.progress.history.archive import requested_month
from puzzles.progress.history.blind_spots import blind_spots
from puzzles.progress.history.days import LEGEND, daily_history
from puzzles.progress.history.sections import draw_charts, sections


@require_safe
def stats(request: HttpRequest) -> HttpResponse:
    visitor, now = visitor_of(request), timezone.now()
    shown = sections(visitor, now)
    played = [each for each in shown if each.modes]
    chosen = [each for each in played if each.game.slug == request.GET.get("game")]
    player, charted = visitor.player, next(iter(chosen or played), None)
    context = {
        "sections": shown,
        "played": played,
        "charted": charted and charted.game,
        "charts": player and charted and draw_charts(player, charted, visitor.date_at(now), now),
        "blind_spots": blind_spots(player, current_lexicon(), now),
        "legend": LEGEND,
    }
    return render(request, "history/stats.html", context)


@require_safe
def archive(request: HttpRequest, series: Series) -> HttpResponse:
    visitor, now = visitor_of(request), timezone.now()
    month = requested_month(request.GET.get("month", ""), visitor.date_at(now))
    streak = streaks(visitor, now, series.game.slug)[str(series)]
    history = daily_history(visitor.player, str(series), streak, month.start, month.end, now)
    context = {
        "game": series.game,
        "series": series,
        "month": month,
        "weeks": month.weeks(history),
        "weekdays": WEEKDAYS_ABBR.values(),
        "wins": history.wins,
        "streak": streak,
        "legend": LEGEND,
    }
    return render(request, "history/archive.html", context)
