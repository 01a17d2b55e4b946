"""Gathers the stats page: a section for each game."""

from dataclasses import dataclass
from datetime import date, datetime
from typing import Any

from puzzles.accounts.models import Player
from puzzles.accounts.visitors import Visitor
from puzzles.core.models import Puzzle
from puzzles.core.registry import Series, daily_series, games
from puzzles.core.stats import ModeStats, stats_by_mode, streaks
from puzzles.core.streaks import Streak
from puzzles.kit import Game, Mode, Result
from puzzles.progress.history.charts import (
    LengthColumn,
    RankChart,
    Trend,
    length_columns,
    rank_chart,
    trend,
)
from puzzles.progress.history.days import daily_history
from puzzles.progress.history.records import recent_rounds, word_lengths
from puzzles.progress.history.streak_calendar import StreakCalendar, first_monday, streak_calendar

# Charts of fewer rounds than this are mostly empty, so they start folded away.
MIN_ROUNDS_TO_CHART = 5


@dataclass(frozen=True)
class Charts:
    # A round with no moves, for the names of the game's unit, ranks and goal.
    rules: Result
    trend: Trend
    lengths: list[LengthColumn]
    rank_chart: RankChart | None
    streak_calendar: StreakCalendar

    @property
    def are_sparse(self) -> bool:
        return len(self.trend.recent) < MIN_ROUNDS_TO_CHART


@dataclass(frozen=True)
class Section:
    game: Game[Any]
    streak: Streak
    modes: list[tuple[str, Mode, ModeStats]]
    # Those of the game's other dailies.
    extra_streaks: list[tuple[Series, Streak]]


def sections(visitor: Visitor, now: datetime) -> list[Section]:
    tally, streak = stats_by_mode(visitor.player, now), streaks(visitor, now)
    shown = []
    for slug, game in games().items():
        modes = [
            (name, mode, tally[slug, name])
            for name, mode in game.modes.items()
            if (slug, name) in tally
        ]
        extra = [(each, streak[key]) for key, each in daily_series(game).items() if each.name]
        shown.append(Section(game, streak[slug], modes, extra))
    return shown


def draw_charts(player: Player, section: Section, today: date, now: datetime) -> Charts:
    slug, total = section.game.slug, sum((each for _, _, each in section.modes), ModeStats())
    history = daily_history(player, slug, section.streak, first_monday(today), today, now)
    recent, calendar = recent_rounds(player, slug), streak_calendar(history, today)
    puzzle = Puzzle.objects.get(pk=recent[-1].puzzle_id)
    rules = puzzle.game.result(puzzle.board, [], puzzle.lexicon)
    lengths = length_columns(word_lengths(recent))
    ranks = rank_chart(total.ranks, rules, *_other_modes(puzzle, rules, total))
    return Charts(rules, trend(recent), lengths, ranks, calendar)


def _other_modes(puzzle: Puzzle, rules: Result, total: ModeStats) -> list[Result]:
    """A blank round of each other mode, if the player has reached a rank that this one lacks."""
    if total.ranks.keys() <= {"", *(target.name for target in rules.targets)}:
        return []
    game, stored = puzzle.game, Puzzle.objects.filter(slug=puzzle.slug)
    samples = (each for mode in game.modes for each in stored.filter(mode=mode)[:1])
    return [game.result(each.board, [], each.lexicon) for each in samples]
