"""Deals puzzles and stores them, so that no later change to a list can alter one."""

import secrets
from collections.abc import Callable, Iterable, Iterator
from datetime import date, timedelta
from operator import itemgetter
from typing import Any, NamedTuple, Self

from django.conf import settings
from django.db import transaction
from django.db.models import Max, Min, QuerySet
from django.utils import timezone
from django.utils.crypto import salted_hmac

from lexicon.index import Lexicon
from lexicon.lines import spells_censored_word
from lexicon.live import current_lexicon
from lexicon.words import WordListError
from puzzles.core.kinds import DAILY, PRACTICE
from puzzles.core.models import Installation, Puzzle
from puzzles.core.registry import Series
from puzzles.kit import BoardT, DailyRequest, Dice, Game, is_inflection, weekday_misfit

HIGHEST_NUMBER = 999_999_999
HIGHEST_RANDOM_NUMBER = 999_999
ARCHIVE_AT_INSTALLATION = timedelta(days=31)
# How far apart two dailies must be to share their letters, a featured word, or most of a rack.
NO_REPEAT_WITHIN = timedelta(days=366)
FEATURED_ONCE_WITHIN = timedelta(days=180)
NONE_ALIKE_WITHIN = timedelta(days=30)
MAX_CANDIDATES = 600
# After this many, a player has waited long enough for a board that fits.
MAX_MISFITS = 300


def first_date() -> date:
    """The earliest daily that the site serves."""
    if settings.FIRST_DATE:
        return settings.FIRST_DATE
    return _installation(Installation.objects.all()).date - ARCHIVE_AT_INSTALLATION


def _installation(rows: QuerySet[Installation]) -> Installation:
    return rows.get_or_create(pk=1, defaults={"date": _first_used_on})[0]


def _first_used_on() -> date:
    """A site can run for months before anyone asks for its archive."""
    return timezone.localdate(Puzzle.objects.aggregate(first=Min("created_at"))["first"])


def random_number() -> int:
    return 1 + secrets.randbelow(HIGHEST_RANDOM_NUMBER)


def deal_secret_puzzle(game: Game[Any], mode: str, kind: str, lexicon: Lexicon) -> Puzzle:
    """Not yet saved. Its number is never stored, and is far beyond those of practice puzzles."""
    board = game.deal(mode, secrets.randbits(128), lexicon)
    return Puzzle(slug=game.slug, mode=mode, kind=kind, **board_fields(game, board))


def board_fields(game: Game[BoardT], board: BoardT) -> dict[str, Any]:
    return {"fingerprint": game.fingerprint(board), "stored_board": game.dump(board)}


def practice_puzzle(game: Game[Any], mode: str, number: int) -> Puzzle:
    identity: dict[str, Any] = {"slug": game.slug, "mode": mode, "number": number}
    if puzzle := Puzzle.objects.filter(**identity).first():
        return puzzle
    board = game.deal(mode, number, current_lexicon())
    fields = {"kind": PRACTICE.name, **board_fields(game, board)}
    return Puzzle.objects.get_or_create(**identity, defaults=fields)[0]


def stored_daily(game: Game[Any], day: date, series_name: str = "") -> Puzzle | None:
    """The day's daily, if it has one. One that spells a censored word is dropped if it can be.

    It may have been dealt long ahead, by other lists. One that an editor chose is left to her.
    """
    puzzle = Puzzle.objects.filter(slug=game.slug, series_name=series_name, date=day).first()
    if not puzzle or puzzle.is_chosen or puzzle.own_words:
        return puzzle
    if day < timezone.localdate() - timedelta(days=1):
        return puzzle
    if not spells_censored_word(game.lines(puzzle.board), current_lexicon()):
        return puzzle
    if puzzle.rounds.exists():
        return puzzle
    with transaction.atomic():
        # The lock waits for a round that is starting.
        if latest := Puzzle.objects.select_for_update().filter(pk=puzzle.pk).first():
            if latest.is_chosen or latest.rounds.exists():
                return latest
            puzzle.delete()
    return None


def daily_puzzle(game: Game[Any], day: date, series_name: str = "") -> Puzzle:
    if puzzle := stored_daily(game, day, series_name):
        return puzzle
    return deal_daily(
        Series(game, series_name),
        day,
        lambda: next(best_candidates(game, day, current_lexicon(), series_name)),
    )


def deal_daily(series: Series, day: date, choose: Callable[[], Any]) -> Puzzle:
    """Chooses again if a nearby daily, dealt at the same moment, took one of the board's words."""
    game, span = series.game, FEATURED_ONCE_WITHIN
    nearby = Puzzle.objects.filter(slug=game.slug, date__range=(day - span, day + span))
    nearby = nearby.exclude(date=day, series_name=series.name)
    while True:
        newest = nearby.aggregate(newest=Max("pk", default=0))["newest"]
        board = choose()
        with transaction.atomic():
            # Dailies are stored one at a time, so each sees all that came before it.
            _installation(Installation.objects.select_for_update())
            taken = {
                word for each in nearby.filter(pk__gt=newest) for word in game.featured(each.board)
            }
            if taken.isdisjoint(game.featured(board)):
                return store_daily(game, day, board, series.name)


def store_daily(game: Game[BoardT], day: date, board: BoardT, series_name: str = "") -> Puzzle:
    """When several requests deal one daily at once, the first to store it wins for all."""
    series = Series(game, series_name)
    fields = {"kind": DAILY.name, "mode": series.mode, **board_fields(game, board)}
    fields["rating"] = game.estimate(board, current_lexicon())
    return Puzzle.objects.get_or_create(**series.lookup, date=day, defaults=fields)[0]


def best_candidates(
    game: Game[BoardT], day: date, lexicon: Lexicon, series_name: str = "", salt: str = ""
) -> Iterator[BoardT]:
    """The candidates that are fit to be a daily, and then the rest, nearest to fit first."""
    nearby = NearbyDailies.load(game, day)
    series = Series(game, series_name)
    request = DailyRequest(
        series.mode,
        day,
        (_secret_number(f"{series} {day} {draw} {salt}") for draw in range(MAX_CANDIDATES)),
        Dice(_secret_number(f"{series} {salt}")),
        nearby.featured,
    )
    misfits: list[tuple[DailyFaults, BoardT]] = []
    try:
        for board in game.daily_boards(request, lexicon):
            if game.fingerprint(board) in nearby.this_year:
                continue
            if any(faults := _faults(game, board, day, nearby, lexicon)):
                misfits.append((faults, board))
            else:
                yield board
            if len(misfits) == MAX_MISFITS:
                break
    except WordListError:
        # Small lists run out of candidates, and any daily is better than none.
        if not misfits:
            raise
    yield from (board for _, board in sorted(misfits, key=itemgetter(0)))
    raise lexicon.too_small("familiar", f"it has no {game.title} left that is new this year")


def _secret_number(label: str) -> int:
    """One that only this site can predict."""
    return int(salted_hmac("daily", label, algorithm="sha256").hexdigest(), 16)


class NearbyDailies(NamedTuple):
    """What a game's dailies have used, both before a date and after, as days come in any order."""

    # Fingerprints.
    this_year: frozenset[str]
    this_month: frozenset[str]
    featured: frozenset[str]

    @classmethod
    def load(cls, game: Game[Any], day: date) -> Self:
        def within(span: timedelta, field: str) -> Iterable[Any]:
            dailies = Puzzle.objects.filter(slug=game.slug, date__range=(day - span, day + span))
            return dailies.values_list(field, flat=True)

        boards = map(game.load, within(FEATURED_ONCE_WITHIN, "stored_board"))
        return cls(
            frozenset(within(NO_REPEAT_WITHIN, "fingerprint")),
            frozenset(within(NONE_ALIKE_WITHIN, "fingerprint")),
            frozenset(word for board in boards for word in game.featured(board)),
        )


class DailyFaults(NamedTuple):
    """Why a board is not fit to be a daily, the worst reason first. All are 0 if it is."""

    repeats: int
    inflections: int
    misfit: float
    weekday_misfit: float


def _faults(
    game: Game[BoardT], board: BoardT, day: date, nearby: NearbyDailies, lexicon: Lexicon
) -> DailyFaults:
    featured, fingerprint = game.featured(board), game.fingerprint(board)
    alike = sum(game.are_alike(fingerprint, other) for other in nearby.this_month)
    return DailyFaults(
        alike + len(nearby.featured.intersection(featured)),
        sum(is_inflection(word, lexicon) for word in featured),
        game.misfit(board, lexicon),
        weekday_misfit(game.difficulty(board, lexicon), day),
    )
