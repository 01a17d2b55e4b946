"""Finds the words whose status real play contradicts."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from datetime import date
from statistics import median
from typing import NamedTuple

from django.utils import timezone

from lexicon.index import Lexicon
from lexicon.models import Change, Decision
from lexicon.words import Status
from puzzles.core.registry import Series
from puzzles.editing.readership.models import WordCounts
from puzzles.editing.readership.significance import is_surely_above, is_surely_below
from puzzles.kit import percent_of

FEWEST_READERS = 20
# A required word is listed if it was found this seldom, and its true rate is surely under the next.
ALMOST_NOBODY, SELDOM = 0.05, 0.15
# Where even the typical word is found less often, as against a clock, a miss says nothing.
LOWEST_TYPICAL_RATE = 0.2
# A rare word is listed if it was found this often, and its true rate is surely over the next.
MANY, A_FEW = 0.3, 0.1
MOST_LISTED = 30


@dataclass
class WordRecord:
    """One word, over all the dailies that had it."""

    word: str
    finders: int = 0
    readers: int = 0
    # How many would have found it, were it as easy as the typical word of each board.
    expected: float = 0
    # From the oldest.
    dailies: list[tuple[Series, date]] = field(default_factory=list)

    @property
    def rate(self) -> float:
        return self.finders / self.readers

    @property
    def percent(self) -> int:
        return percent_of(self.finders, self.readers)


class WordReport(NamedTuple):
    # Both begin with the clearest case, and are cut at MOST_LISTED.
    too_hard: list[WordRecord]
    well_known: list[WordRecord]
    # Whether any word had enough readers to be judged.
    has_enough_play: bool


def word_report(shown: list[Series], first: date, last: date, lexicon: Lexicon) -> WordReport:
    """Lists only words that are now familiar or valid, and so none that a site withholds."""
    series = {str(each): each for each in shown}
    stored = WordCounts.objects.filter(total__date__range=(first, last), total__series__in=series)
    required: dict[str, WordRecord] = {}
    rare: dict[str, WordRecord] = {}
    for counts in stored.select_related("total").order_by("total__date", "pk").iterator():
        daily = series[counts.total.series], counts.total.date
        rates = [finders / readers for finders, readers in counts.required.values()]
        if rates and (typical := median(rates)) >= LOWEST_TYPICAL_RATE:
            _add(required, counts.required, daily, typical)
        _add(rare, counts.rare, daily)

    def is_rare(word: str) -> bool:
        return lexicon.status(word) is Status.VALID and lexicon.is_rare(word)

    hard, known = _judged(required, lexicon.is_familiar), _judged(rare, is_rare)
    too_hard = _undecided([each for each in hard if _is_too_hard(each, len(hard))])
    well_known = _undecided([each for each in known if _is_well_known(each, len(known))])
    return WordReport(
        sorted(too_hard, key=lambda each: (each.rate, -each.readers))[:MOST_LISTED],
        sorted(well_known, key=lambda each: (-each.rate, -each.readers))[:MOST_LISTED],
        has_enough_play=bool(hard or known),
    )


def _add(
    records: dict[str, WordRecord],
    counts: dict[str, list[int]],
    daily: tuple[Series, date],
    typical_rate: float = 0,
) -> None:
    for word, (finders, readers) in counts.items():
        if word not in records:
            records[word] = WordRecord(word)
        record = records[word]
        record.finders += finders
        record.readers += readers
        record.expected += readers * typical_rate
        record.dailies.append(daily)


def _judged(records: dict[str, WordRecord], has_status: Callable[[str], bool]) -> list[WordRecord]:
    enough = (each for each in records.values() if each.readers >= FEWEST_READERS)
    return [each for each in enough if has_status(each.word)]


def _is_too_hard(record: WordRecord, among: int) -> bool:
    result = record.finders, record.readers
    return (
        record.rate <= ALMOST_NOBODY
        and is_surely_below(*result, SELDOM)
        and is_surely_below(*result, record.expected / record.readers, among=among)
    )


def _is_well_known(record: WordRecord, among: int) -> bool:
    result = record.finders, record.readers
    return record.rate >= MANY and is_surely_above(*result, A_FEW, among=among)


def _undecided(records: list[WordRecord]) -> Iterable[WordRecord]:
    """A decision settles a word, unless all these dailies came after it."""
    decisions = Decision.objects.filter(
        word__in=[each.word for each in records], change__in=Change.objects.live()
    )
    latest = decisions.order_by("change__applied_at").values_list("word", "change__applied_at")
    decided_on = {word: timezone.localdate(at) for word, at in latest}
    return (each for each in records if decided_on.get(each.word, date.min) < each.dailies[0][1])
