"""Deals puzzles and stores them, so that no later change to a list can alter one."""

import secrets
from collections.abc import Iterator
from datetime import date, timedelta
from typing import Any

from django.conf import settings
from django.db.models import Min
from django.utils import timezone
from django.utils.crypto import salted_hmac

from lexicon.index import Lexicon
from lexicon.live import current_lexicon
from lexicon.words import WordListError
from puzzles.core.kinds import DAILY, PRACTICE
from puzzles.core.models import Installation, Puzzle
from puzzles.kit import BoardT, Game

HIGHEST_NUMBER = 999_999_999
HIGHEST_RANDOM_NUMBER = 999_999
ARCHIVE_AT_INSTALLATION = timedelta(days=31)
NO_REPEAT_WITHIN = timedelta(days=366)
MAX_CANDIDATES = 300
# After this many, a player has waited long enough for a board that fits.
MAX_MISFITS = 60


def first_date() -> date:
    """The earliest daily that the site serves."""
    if settings.FIRST_DATE:
        return settings.FIRST_DATE
    installation, _ = Installation.objects.get_or_create(pk=1, defaults={"date": _first_used_on})
    return installation.date - ARCHIVE_AT_INSTALLATION


def _first_used_on() -> date:
    """A site can run for months before anyone asks for its archive."""
    return timezone.localdate(Puzzle.objects.aggregate(first=Min("created_at"))["first"])


def random_number() -> int:
    return 1 + secrets.randbelow(HIGHEST_RANDOM_NUMBER)


def board_fields(game: Game[BoardT], board: BoardT) -> dict[str, Any]:
    return {"fingerprint": game.fingerprint(board), "stored_board": game.dump(board)}


def practice_puzzle(game: Game[Any], mode: str, number: int) -> Puzzle:
    identity: dict[str, Any] = {"slug": game.slug, "mode": mode, "number": number}
    if puzzle := Puzzle.objects.filter(**identity).first():
        return puzzle
    board = game.deal(mode, number, current_lexicon())
    fields = {"kind": PRACTICE.name, **board_fields(game, board)}
    return Puzzle.objects.get_or_create(**identity, defaults=fields)[0]


def daily_puzzle(game: Game[Any], day: date) -> Puzzle:
    if puzzle := Puzzle.objects.filter(slug=game.slug, date=day).first():
        return puzzle
    return store_daily(game, day, next(best_candidates(game, day, current_lexicon())))


def store_daily(game: Game[BoardT], day: date, board: BoardT) -> Puzzle:
    """When several requests deal one daily at once, the first to store it wins for all."""
    fields = {"kind": DAILY.name, "mode": game.daily_mode, **board_fields(game, board)}
    fields["rating"] = game.estimate(board, current_lexicon())
    return Puzzle.objects.get_or_create(slug=game.slug, date=day, defaults=fields)[0]


def best_candidates(
    game: Game[BoardT], day: date, lexicon: Lexicon, salt: str = ""
) -> Iterator[BoardT]:
    """The candidates that are fit to be a daily, and then the rest, nearest to fit first."""
    misfits: list[BoardT] = []
    try:
        for board in daily_candidates(game, day, lexicon, salt):
            if game.misfit(board, lexicon):
                misfits.append(board)
            else:
                yield board
            if len(misfits) == MAX_MISFITS:
                break
    except WordListError:
        # Small lists run out of candidates, and any daily is better than none.
        if not misfits:
            raise
    yield from sorted(misfits, key=lambda board: game.misfit(board, lexicon))


def daily_candidates(
    game: Game[BoardT], day: date, lexicon: Lexicon, salt: str = ""
) -> Iterator[BoardT]:
    """Boards that only this site can predict, and whose letters it has not used within a year."""
    nearby = (day - NO_REPEAT_WITHIN, day + NO_REPEAT_WITHIN)
    dailies = Puzzle.objects.filter(slug=game.slug, date__range=nearby)
    used = set(dailies.values_list("fingerprint", flat=True))
    for draw in range(MAX_CANDIDATES):
        seed = salted_hmac("daily", f"{game.slug} {day} {draw} {salt}", algorithm="sha256")
        board = game.deal(game.daily_mode, int(seed.hexdigest(), 16), lexicon)
        if game.fingerprint(board) not in used:
            yield board
    raise lexicon.too_small("familiar", f"it has no {game.title} left that is new this year")
