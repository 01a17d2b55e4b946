import uuid
from datetime import datetime, timedelta
from enum import StrEnum, auto
from typing import Any

from django.db import models
from django.db.models import F
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from puzzles.accounts.models import Player
from puzzles.core.models import Puzzle
from puzzles.kit import Game

MAX_PLAYERS = 60
# Seats that only show the room, such as a projector.
MAX_SCREENS = 10
# A room that nobody has had open for this long is closed, and some time later it is deleted.
EXPIRES_AFTER = timedelta(days=3)
DELETED_AFTER = timedelta(days=30)
# An open page reports in this often. One that misses two reports has gone away.
REPORT_EVERY = timedelta(seconds=12)
AWAY_AFTER = timedelta(seconds=30)


class Phase(StrEnum):
    LOBBY = auto()
    COUNTDOWN = auto()
    PLAYING = auto()
    OVER = auto()


class Scoring(models.TextChoices):
    RACE = "race", _("Race")
    UNIQUE = "unique", _("Unique")
    TEAM = "team", _("Team")

    @property
    def rule(self) -> str:
        rules = {
            Scoring.RACE: _("The highest score wins."),
            Scoring.UNIQUE: _("Only words that nobody else finds will count."),
            Scoring.TEAM: _("Fill one list together, and go for the top rank."),
        }
        return str(rules[self])

    def suits(self, game: Game[Any]) -> bool:
        """Words can be struck out or pooled only where everyone picks from the same ones."""
        return self is Scoring.RACE or game.has_fixed_letters


class Room(models.Model):
    code = models.CharField(max_length=12, unique=True)
    locked = models.BooleanField(default=False)
    # What the form for the next round starts with.
    choices = models.JSONField(default=dict)
    # The round in play, or else the last one.
    heat = models.OneToOneField("Heat", models.SET_NULL, null=True, related_name="+")
    # Goes up at each change but a move, which thus never has to write to this row.
    version = models.PositiveIntegerField(default=0)
    created_at = models.DateTimeField(default=timezone.now)
    active_at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return self.code

    def get_absolute_url(self) -> str:
        return reverse("room", args=[self.code])

    def phase(self, now: datetime) -> Phase:
        return self.heat.phase(now) if self.heat else Phase.LOBBY

    def has_expired(self, now: datetime) -> bool:
        return self.active_at + EXPIRES_AFTER <= now

    def change(self, **fields: object) -> None:
        """Saves these fields, if any, and lets every open page know that there is news."""
        Room.objects.filter(pk=self.pk).update(version=F("version") + 1, **fields)


class Seat(models.Model):
    """Someone's place in a room. It outlasts their leaving, to keep their points or their ban."""

    class Status(models.TextChoices):
        IN = "in"
        LEFT = "left"
        REMOVED = "removed"

    room = models.ForeignKey(Room, models.CASCADE, related_name="seats", db_index=False)
    player = models.ForeignKey(Player, models.CASCADE, related_name="seats")
    # Names the seat in its polls, which then need no session.
    key = models.UUIDField(default=uuid.uuid4, unique=True, editable=False)
    # Empty for someone who has only ever presented.
    nickname = models.CharField(max_length=24, blank=True)
    plays = models.BooleanField(default=False)
    hosts = models.BooleanField(default=False)
    # Its maker can always run the room, whoever has stood in for them.
    made_room = models.BooleanField(default=False)
    status = models.CharField(max_length=10, choices=Status, default=Status.IN)
    joined_at = models.DateTimeField(default=timezone.now)
    seen_at = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [models.UniqueConstraint(name="one_seat_a_room", fields=["room", "player"])]

    def __str__(self) -> str:
        return f"Seat {self.pk}"

    @property
    def is_in(self) -> bool:
        return self.status == Seat.Status.IN

    @property
    def is_removed(self) -> bool:
        return self.status == Seat.Status.REMOVED

    @property
    def runs_room(self) -> bool:
        return self.is_in and (self.hosts or self.made_room)

    def is_here(self, now: datetime) -> bool:
        return self.is_in and self.seen_at > now - AWAY_AFTER


class Heat(models.Model):
    """One round of a room: a puzzle and a clock. Each player has an ordinary `Round` at it."""

    room = models.ForeignKey(Room, models.CASCADE, related_name="heats", db_index=False)
    puzzle = models.OneToOneField(Puzzle, models.CASCADE, related_name="heat")
    number = models.PositiveIntegerField()
    scoring = models.CharField(max_length=10, choices=Scoring)
    starts_at = models.DateTimeField()
    deadline = models.DateTimeField(null=True)
    # When it is over for all: just after the deadline, or sooner if it is ended.
    closes_at = models.DateTimeField(null=True, db_index=True)

    class Meta:
        constraints = [models.UniqueConstraint(name="one_heat_a_number", fields=["room", "number"])]

    def __str__(self) -> str:
        return f"Round {self.number} of room {self.room_id}"

    @property
    def way(self) -> Scoring:
        return Scoring(self.scoring)

    @property
    def seconds(self) -> int | None:
        return round((self.deadline - self.starts_at).total_seconds()) if self.deadline else None

    def phase(self, now: datetime) -> Phase:
        if self.closes_at and self.closes_at <= now:
            return Phase.OVER
        return Phase.COUNTDOWN if now < self.starts_at else Phase.PLAYING


class Score(models.Model):
    """How a player did in an earlier round, so that the running table reads no moves."""

    heat = models.ForeignKey(Heat, models.CASCADE, related_name="scores", db_index=False)
    seat = models.ForeignKey(Seat, models.CASCADE, related_name="scores")
    place = models.PositiveIntegerField()
    points = models.PositiveIntegerField()
    word_count = models.PositiveIntegerField()

    class Meta:
        constraints = [models.UniqueConstraint(name="one_score_a_heat", fields=["heat", "seat"])]

    def __str__(self) -> str:
        return f"{self.points} points"
