from datetime import date
from typing import Any
from uuid import UUID

from django.contrib.auth.views import redirect_to_login
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from puzzles.accounts.decorators import players_only
from puzzles.accounts.visitors import visitor_of
from puzzles.core.access import NotServed, open_round
from puzzles.core.dealing import first_date
from puzzles.core.models import Puzzle, Round
from puzzles.core.registry import Series, games
from puzzles.core.streaks import ONE_DAY
from puzzles.core.today import rounds_on
from puzzles.screening.spoilers import NameFilter
from puzzles.together.leaderboards.groups import named_groups, own_group
from puzzles.together.leaderboards.models import Profile
from puzzles.together.leaderboards.tables import (
    OWN_REASONS,
    group_table,
    previewers_of,
    public_table,
    why_unranked,
)


@require_safe
def index(request: HttpRequest) -> HttpResponse:
    """Goes to the daily that the visitor began last today, since that board may be open."""
    visitor = visitor_of(request)
    player = visitor.player
    rounds = player.rounds.filter(puzzle__date=visitor.today) if player else Round.objects.none()
    rounds = rounds.filter(puzzle__slug__in=games())
    last = rounds.select_related("puzzle").order_by("started_at", "pk").last()
    return redirect("leaderboard", last.puzzle.series if last else next(iter(games())))


@require_safe
@players_only
def board(
    request: HttpRequest, series: Series, day: date | None = None, key: UUID | None = None
) -> HttpResponse:
    """One daily's leaderboard: a group's if there is a key, else the public one."""
    visitor = visitor_of(request)
    if key and not visitor.user:
        return redirect_to_login(request.get_full_path())
    player, today, first = visitor.player, visitor.today, first_date()
    group = own_group(player, key) if key else None
    day = day or today
    own = rounds_on(visitor, day).get(str(series))
    if not (own or first <= day <= today):
        raise NotServed(_("There is no leaderboard for that date."))

    name_filter = NameFilter(visitor, day)
    profile = Profile.objects.filter(player=player).first() if player else None
    context: dict[str, Any] = {
        "game": series.game,
        "series": series,
        "day": day,
        "earlier": day - ONE_DAY if day > first else None,
        "later": day + ONE_DAY if day < today else None,
        "group": group,
        "groups": named_groups(player, name_filter),
        "own": own,
        "profile": profile,
    }
    has_played = own is not None and (own.won or own.is_over(timezone.now()))
    daily = own.puzzle if own else Puzzle.objects.filter(**series.lookup, date=day).first()
    if group and (has_played or day < today):
        context["table"] = group_table(own, group, name_filter, daily)
    elif own and has_played:
        context["table"] = public_table(own, profile, name_filter)
    if daily and "table" in context:
        context["unit"] = open_round(daily, visitor).result.unit
    if own and not own.ranked:
        context["why_unranked"] = OWN_REASONS[why_unranked(own, previewers_of(own.puzzle))]
    return render(request, "leaderboards/board.html", context)
