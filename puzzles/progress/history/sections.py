"""Gathers the stats page: a section for each game."""

from dataclasses import dataclass
from datetime import date, datetime
from functools import partial
from typing import Any, cast

from django.utils.functional import SimpleLazyObject

from puzzles.accounts.models import Player
from puzzles.accounts.visitors import Visitor
from puzzles.core.models import Puzzle
from puzzles.core.registry import games
from puzzles.core.stats import Tally, streaks, tallies
from puzzles.core.streaks import Streak
from puzzles.kit import Game, Mode, Result
from puzzles.progress.history.charts import Column, Ladder, Trend, ladder, length_columns, trend
from puzzles.progress.history.days import diaries
from puzzles.progress.history.quilt import Quilt, first_monday, quilt
from puzzles.progress.history.records import recent_outings, word_lengths

# Charts of fewer rounds than this are mostly empty, so they start folded away.
MIN_ROUNDS_TO_CHART = 5


@dataclass(frozen=True)
class Pictures:
    # A round with no moves, for the names of the game's unit, ranks and goal.
    rules: Result
    trend: Trend
    lengths: list[Column]
    ladder: Ladder | None
    quilt: Quilt

    @property
    def are_sparse(self) -> bool:
        return len(self.trend.outings) < MIN_ROUNDS_TO_CHART


@dataclass(frozen=True)
class Section:
    game: Game[Any]
    streak: Streak
    modes: list[tuple[str, Mode, Tally]]
    pictures: Pictures | None


def sections(visitor: Visitor, now: datetime) -> list[Section]:
    player, today = visitor.player, visitor.date_at(now)
    tally, streak = tallies(player, now), streaks(visitor, now)
    shown = []
    for slug, game in games().items():
        modes = [
            (name, mode, tally[slug, name])
            for name, mode in game.modes.items()
            if (slug, name) in tally
        ]
        pictures = None
        if player and modes:
            total = sum((each for _, _, each in modes), Tally())
            # Lazy, since the page draws one game's at a time.
            draw = partial(_draw, player, slug, total, streak[slug], today, now)
            pictures = cast(Pictures, SimpleLazyObject(draw))
        shown.append(Section(game, streak[slug], modes, pictures))
    return shown


def _draw(
    player: Player, slug: str, total: Tally, streak: Streak, today: date, now: datetime
) -> Pictures:
    diary = diaries(player, {slug: streak}, first_monday(today), today, now)[slug]
    outings, calendar = recent_outings(player, slug), quilt(diary, today)
    puzzle = Puzzle.objects.get(pk=outings[-1].puzzle_id)
    rules = puzzle.game.result(puzzle.board, [], puzzle.lexicon)
    lengths = length_columns(word_lengths(outings))
    ranks = ladder(total.ranks, rules, *_other_modes(puzzle, rules, total))
    return Pictures(rules, trend(outings), lengths, ranks, calendar)


def _other_modes(puzzle: Puzzle, rules: Result, total: Tally) -> list[Result]:
    """A blank round of each other mode, if the player has reached a rank that this one lacks."""
    if total.ranks.keys() <= {"", *(target.name for target in rules.targets)}:
        return []
    game, stored = puzzle.game, Puzzle.objects.filter(slug=puzzle.slug)
    samples = (each for mode in game.modes for each in stored.filter(mode=mode)[:1])
    return [game.result(each.board, [], each.lexicon) for each in samples]
