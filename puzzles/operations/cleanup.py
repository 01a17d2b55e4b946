"""Deletes what nobody will come back for."""

from datetime import datetime, timedelta
from typing import Any

from django.contrib.sessions.models import Session
from django.db import connection, transaction
from django.db.models import Exists, ManyToOneRel, OuterRef, Q, QuerySet

from puzzles.accounts.models import Player
from puzzles.core.models import Move, Puzzle
from puzzles.core.registry import KINDS
from puzzles.editing.appeals.models import Appeal
from puzzles.plumbing.services import CACHE_TABLE
from puzzles.together.duels.models import Duel
from puzzles.together.rooms.models import DELETED_AFTER, Room, Seat

GUEST_DAYS = 180
UNPLAYED_FOR = timedelta(days=30)
# Few enough that a move never waits long for SQLite's write lock.
BATCH = 20


def abandoned_guests(since: datetime, now: datetime) -> QuerySet[Player]:
    guest = OuterRef("pk")
    moved = Exists(Move.objects.filter(round__player=guest, made_at__gte=since))
    appealed = Exists(Appeal.objects.filter(player=guest, made_at__gte=since))
    seated = Exists(Duel.objects.filter(Q(challenger=guest) | Q(opponent=guest), lapses_at__gt=now))
    in_a_room = Exists(Seat.objects.filter(player=guest, seen_at__gte=since))
    guests = Player.objects.filter(user=None, created_at__lt=since)
    return guests.filter(~moved, ~appealed, ~seated, ~in_a_room)


def idle_rooms(now: datetime) -> QuerySet[Room]:
    """Each goes with its seats, puzzles and rounds."""
    return Room.objects.filter(active_at__lt=now - DELETED_AFTER)


def unplayed_puzzles(now: datetime) -> QuerySet[Puzzle]:
    """Those, but for dailies, that nothing refers to. A number that is asked for is dealt again.

    A server may still hold one in memory, but looks for its row before starting a round.
    """
    puzzles = Puzzle.objects.filter(created_at__lt=now - UNPLAYED_FOR)
    puzzles = puzzles.filter(kind__in=[name for name, k in KINDS.items() if not k.kept_unplayed])
    for relation in Puzzle._meta.get_fields(include_hidden=True):
        if isinstance(relation, ManyToOneRel):
            referring = relation.field.model._base_manager.all()
            if relation.field.model is Duel:
                # With both seats empty, a duel goes with its puzzle.
                referring = referring.exclude(challenger=None, opponent=None)
            puzzles = puzzles.exclude(
                Exists(referring.filter(**{relation.field.name: OuterRef("pk")}))
            )
    return puzzles


def expired_sessions(now: datetime) -> QuerySet[Session]:
    return Session.objects.filter(expire_date__lt=now)


def delete_gently(rows: QuerySet[Any]) -> int:
    """In short transactions, so that play goes on meanwhile."""
    deleted = 0
    keys = list(rows.values_list("pk", flat=True))
    for start in range(0, len(keys), BATCH):
        batch = keys[start : start + BATCH]
        with transaction.atomic():
            # Lock, and then ask again: a guest may have come back since the list was made.
            list(rows.model._base_manager.select_for_update().filter(pk__in=batch).values("pk"))
            deleted += rows.filter(pk__in=batch).delete()[1].get(rows.model._meta.label, 0)
    return deleted


def drop_expired_counts(now: datetime) -> None:
    """Django's database cache keeps them until it is full."""
    with connection.cursor() as cursor:
        expiry = connection.ops.adapt_datetimefield_value(now)
        cursor.execute(f"DELETE FROM {CACHE_TABLE} WHERE expires < %s", [expiry])
