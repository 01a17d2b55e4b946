"""Sets each daily's predicted difficulty beside the share of its players who won."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date
from functools import cached_property
from math import sqrt
from statistics import fmean
from typing import NamedTuple

from django.utils.translation import gettext as _

from puzzles.core.models import Puzzle
from puzzles.core.registry import Series, series_key
from puzzles.editing.readership.models import DayTotal
from puzzles.editing.readership.significance import (
    is_surely_above,
    is_surely_below,
    slope_with_error,
)
from puzzles.kit import percent_of
from puzzles.kit.difficulty import EASY, HARD, MEDIUM

LABELS = (EASY, MEDIUM, HARD)
# With fewer players than this, a daily is left out.
FEWEST_PLAYERS = 5
# A verdict needs this many dailies, and two labels that each have a usual win rate.
FEWEST_DAILIES = 12
FEWEST_OF_A_LABEL = 3
STANDARD_ERRORS = 3
# A label that moves the win rate by less than this makes no difference to a reader.
SMALLEST_STEP = 0.05
# Dailies of one label differ by this much, and the label is still right.
LEEWAY = 0.10
MOST_LISTED = 10


class PlayedDaily(NamedTuple):
    date: date
    label: str
    players: int
    winners: int

    @property
    def rate(self) -> float:
        return self.winners / self.players

    @property
    def percent(self) -> int:
        return percent_of(self.winners, self.players)


class LabelGroup(NamedTuple):
    label: str
    dailies: list[PlayedDaily]

    @property
    def percent(self) -> int:
        """The average daily's win rate, so that one very popular day does not decide it."""
        return round(100 * fmean(daily.rate for daily in self.dailies))


class WrongLabel(NamedTuple):
    series: Series
    daily: PlayedDaily
    # The win rate of the other dailies with its label.
    usual_percent: int

    @property
    def gap(self) -> int:
        return self.daily.percent - self.usual_percent


class Agreement(NamedTuple):
    # One of "unknown", "agrees", "slight", "flat" and "backwards".
    code: str
    sentence: str


@dataclass(frozen=True)
class LabelReport:
    series: Series
    dailies: list[PlayedDaily]
    # How many more had the players, but no label.
    unrated: int = 0

    @cached_property
    def groups(self) -> list[LabelGroup]:
        groups = (
            LabelGroup(label, [daily for daily in self.dailies if daily.label == label])
            for label in LABELS
        )
        return [group for group in groups if group.dailies]

    @cached_property
    def agreement(self) -> Agreement:
        """The unit is the daily, not the player: a crowd on three days proves nothing of labels."""
        usable = [group for group in self.groups if len(group.dailies) >= FEWEST_OF_A_LABEL]
        if len(self.dailies) < FEWEST_DAILIES <= len(self.dailies) + self.unrated:
            return Agreement("unknown", _("Too few of these dailies have a label to tell."))
        if len(self.dailies) < FEWEST_DAILIES:
            return Agreement("unknown", _("There is too little play to tell."))
        if len(usable) < 2:
            sentence = _("Nearly all these dailies have one label, so there is no way to tell.")
            return Agreement("unknown", sentence)
        slope, error = slope_with_error(
            [LABELS.index(daily.label) for daily in self.dailies],
            [daily.rate for daily in self.dailies],
        )
        code, sentence = _verdict(-slope, STANDARD_ERRORS * error)
        points = {"step": round(100 * abs(slope)), "margin": round(100 * STANDARD_ERRORS * error)}
        return Agreement(code, sentence % points)

    @property
    def can_judge_dailies(self) -> bool:
        return any(len(group.dailies) > FEWEST_OF_A_LABEL for group in self.groups)

    def wrong_labels(self) -> Iterator[WrongLabel]:
        """An easy daily cannot be too easy, nor a hard one too hard."""
        among = len(self.dailies)
        for label, dailies in self.groups:
            if len(dailies) <= FEWEST_OF_A_LABEL:
                continue
            rates, others = sum(daily.rate for daily in dailies), len(dailies) - 1
            # The usual rate is itself an estimate. Few players make it a loose one.
            variance = sum(0.25 / daily.players for daily in dailies) / len(dailies) / others
            leeway = LEEWAY + sqrt(variance)
            for daily in dailies:
                usual = (rates - daily.rate) / others
                result = daily.winners, daily.players
                if daily.rate < usual - leeway and label != HARD:
                    is_wrong = is_surely_below(*result, usual - leeway, among=among)
                elif daily.rate > usual + leeway and label != EASY:
                    is_wrong = is_surely_above(*result, usual + leeway, among=among)
                else:
                    is_wrong = False
                if is_wrong:
                    yield WrongLabel(self.series, daily, round(100 * usual))


def _verdict(drop: float, margin: float) -> tuple[str, str]:
    """From how far the win rate falls with each label, give or take a margin."""
    if abs(drop) + margin < SMALLEST_STEP:
        return "flat", _("The labels make little difference: readers win about as often with each.")
    if abs(drop) <= margin:
        return "unknown", _(
            "There is too little play to tell: the differences between labels could be chance."
        )
    if drop < 0:
        return "backwards", _(
            "The labels disagree with real play: each harder label raises the win rate by about "
            "%(step)s percentage points, give or take %(margin)s."
        )
    if drop < 2 * SMALLEST_STEP:
        return "slight", _(
            "The labels agree with real play, but weakly: each harder label lowers the win rate "
            "by about %(step)s percentage points, give or take %(margin)s."
        )
    return "agrees", _(
        "The labels agree with real play: each harder label lowers the win rate by about "
        "%(step)s percentage points, give or take %(margin)s."
    )


def label_reports(shown: list[Series], first: date, last: date) -> list[LabelReport]:
    ratings = Puzzle.objects.filter(date__range=(first, last))
    labels = {
        (day, series_key(slug, name)): LABELS[LABELS.index(rating["label"])]
        for day, slug, name, rating in ratings.values_list("date", "slug", "series_name", "rating")
        if rating and rating["label"] in LABELS
    }
    totals = DayTotal.objects.filter(date__range=(first, last), players__gte=FEWEST_PLAYERS)
    dailies = defaultdict(list)
    unrated: Counter[str] = Counter()
    for total in totals.order_by("-date"):
        if label := labels.get((total.date, total.series)):
            dailies[total.series].append(
                PlayedDaily(total.date, label, total.players, total.winners)
            )
        else:
            unrated[total.series] += 1
    return [LabelReport(series, dailies[str(series)], unrated[str(series)]) for series in shown]


def most_wrong(reports: list[LabelReport]) -> list[WrongLabel]:
    wrong = (each for report in reports for each in report.wrong_labels())
    return sorted(wrong, key=lambda each: -abs(each.gap))[:MOST_LISTED]
