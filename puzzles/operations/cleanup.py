"""Deletes what nobody can reach any more, a little at a time, so that play goes on meanwhile."""

import time
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime, timedelta
from typing import Any

from django.contrib.sessions.models import Session
from django.db import connection, transaction
from django.db.models import Exists, ManyToOneRel, OuterRef, Q, QuerySet
from django.utils import timezone

from lexicon.workbench.decisions import discard_abandoned
from puzzles.accounts.models import SEEN_EVERY, Player
from puzzles.accounts.player_data import REGISTRY, Expired
from puzzles.core.kinds import UNPLAYED_FOR
from puzzles.core.models import KINDS, Puzzle, Round
from puzzles.editing.readership.totals import store_totals
from puzzles.editing.readership.word_counts import store_word_counts
from puzzles.operations.sqlite import checkpoint
from puzzles.services import CACHE_TABLE
from puzzles.web.cookies import LONGEST_COOKIE_AGE

# A query looks at no more than a window of rows, since a long read holds up checkpoints.
WINDOW = 500
# A waiting move tries again every 25 ms at most, and must find the database free.
PAUSE_SECONDS = 0.05


def clean_up(
    *, guests_for: timedelta = LONGEST_COOKIE_AGE, unplayed: bool = False, dry_run: bool = False
) -> dict[str, int]:
    """Returns how many of each went. With `unplayed`, so do boards that a link still opens."""
    if not dry_run:
        # While the rounds are still there to count.
        store_totals()
        store_word_counts()
    now = timezone.now()
    counts: Counter[str] = Counter()
    for rows, heading, batch in _expired(now, guests_for, unplayed):
        if not dry_run:
            counts[heading] += delete_in_batches(rows, batch)
        elif heading:
            counts[heading] += sum(map(len, _keys(rows)))
    if not dry_run:
        discard_abandoned()
        _drop_expired_counts(now)
    return {heading: count for heading, count in counts.items() if heading}


def _expired(now: datetime, guests_for: timedelta, unplayed: bool) -> Iterator[Expired]:
    # Guests whose cookie has run out, and the stand-ins for deleted players.
    no_cookie = Q(seen_at__lt=now - guests_for - SEEN_EVERY) | Q(guest_tag=None)
    gone = Player.objects.filter(no_cookie, user=None, is_pupil=False)
    rounds = Round.objects.filter(Exists(gone.filter(pk=OuterRef("player"))))
    yield Expired(rounds.filter(*(~app.kept_rounds(gone) for app in REGISTRY)))
    yield Expired(gone.filter(*(~app.kept_players(gone) for app in REGISTRY)), "guests")
    for app in REGISTRY:
        yield from app.expired(now)
    kinds = [name for name, kind in KINDS.items() if unplayed or not kind.opens_by_key]
    yield Expired(unplayed_puzzles(now).filter(kind__in=kinds), "puzzles")
    yield Expired(Session.objects.filter(expire_date__lt=now), "sessions", batch=WINDOW)


def unplayed_puzzles(now: datetime) -> QuerySet[Puzzle]:
    """Those, but for dailies, that nothing refers to. A number that is asked for is dealt again.

    A server may still hold one in memory, but looks for its row before starting a round.
    """
    puzzles = Puzzle.objects.filter(created_at__lt=now - UNPLAYED_FOR)
    puzzles = puzzles.filter(kind__in=[name for name, k in KINDS.items() if not k.kept_unplayed])
    for relation in Puzzle._meta.get_fields(include_hidden=True):
        if isinstance(relation, ManyToOneRel):
            referring = relation.field.model._base_manager.all()
            puzzles = puzzles.exclude(
                Exists(referring.filter(**{relation.field.name: OuterRef("pk")}))
            )
    return puzzles


def delete_in_batches(rows: QuerySet[Any], batch: int) -> int:
    deleted = 0
    for keys in _keys(rows):
        for start in range(0, len(keys), batch):
            some = keys[start : start + batch]
            with _pause_afterwards(PAUSE_SECONDS), transaction.atomic():
                # Lock, and then ask again: a guest may have come back since the list was made.
                list(rows.model._base_manager.select_for_update().filter(pk__in=some).values("pk"))
                deleted += rows.filter(pk__in=some).delete()[1].get(rows.model._meta.label, 0)
            # Or the next request would have all of this to copy, under the write lock.
            with _pause_afterwards():
                checkpoint()
    return deleted


@contextmanager
def _pause_afterwards(at_least: float = 0) -> Iterator[None]:
    """Leaves the database free for as long again, since a move that has waited asks less often."""
    began = time.monotonic()
    yield
    time.sleep(max(at_least, time.monotonic() - began))


def _keys(rows: QuerySet[Any]) -> Iterator[list[Any]]:
    """The rows' primary keys, found in one window of the table after another."""
    table = rows.model._base_manager.order_by("pk").values_list("pk", flat=True)
    window = list(table[:WINDOW])
    while window:
        yield list(rows.filter(pk__in=window).values_list("pk", flat=True))
        window = list(table.filter(pk__gt=window[-1])[:WINDOW])


def _drop_expired_counts(now: datetime) -> None:
    """Django's database cache keeps them until it is full."""
    with connection.cursor() as cursor:
        expiry = connection.ops.adapt_datetimefield_value(now)
        cursor.execute(f"DELETE FROM {CACHE_TABLE} WHERE expires < %s", [expiry])
