"""Gathers the stats page: a section for each game."""

from dataclasses import dataclass
from datetime import datetime
from itertools import chain
from typing import Any

from lexicon.live import current_lexicon
from puzzles.accounts.visitors import Visitor
from puzzles.core.game import Game, Mode
from puzzles.core.models import Puzzle
from puzzles.core.registry import games
from puzzles.core.results import Result
from puzzles.core.stats import Tally, streaks, tallies
from puzzles.core.streaks import Streak
from puzzles.history.charts import Column, Ladder, Trend, ladder, length_columns, trend
from puzzles.history.days import diaries
from puzzles.history.quilt import Quilt, first_monday, quilt
from puzzles.history.records import ranks_reached, recent_outings, word_lengths


@dataclass(frozen=True)
class Pictures:
    # A round with no moves, for the names of the game's unit, ranks and goal.
    rules: Result
    trend: Trend
    lengths: list[Column]
    ladder: Ladder | None
    quilt: Quilt


@dataclass(frozen=True)
class Section:
    game: Game[Any]
    streak: Streak
    modes: list[tuple[str, Mode, Tally]]
    pictures: Pictures | None


def sections(visitor: Visitor, now: datetime) -> list[Section]:
    tally, streak = tallies(visitor.player, now), streaks(visitor, now)
    pictures = _pictures(visitor, streak, now)
    return [
        Section(
            game,
            streak[slug],
            [
                (name, mode, tally[slug, name])
                for name, mode in game.modes.items()
                if (slug, name) in tally
            ],
            pictures.get(slug),
        )
        for slug, game in games().items()
    ]


def _pictures(visitor: Visitor, streak: dict[str, Streak], now: datetime) -> dict[str, Pictures]:
    player, today = visitor.player, visitor.date_at(now)
    if player is None:
        return {}
    recent, ranks = recent_outings(player), ranks_reached(player)
    lengths = word_lengths(chain.from_iterable(recent.values()))
    diary = diaries(player, streak, first_monday(today), today, now)
    latest = [outings[-1].puzzle_id for outings in recent.values()]
    pictures = {}
    for puzzle in Puzzle.objects.filter(pk__in=latest, slug__in=games()):
        slug, rules = puzzle.slug, puzzle.game.result(puzzle.board, [], current_lexicon())
        pictures[slug] = Pictures(
            rules,
            trend(recent[slug]),
            length_columns(lengths[slug]),
            ladder(ranks[slug], rules),
            quilt(diary[slug], today),
        )
    return pictures
