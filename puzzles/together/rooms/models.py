import uuid
from datetime import datetime, timedelta
from enum import StrEnum, auto
from typing import Any

from django.db import models
from django.db.models import F
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from lexicon.live import current_lexicon
from puzzles.accounts.models import Player
from puzzles.core.models import Puzzle
from puzzles.kit import Game
from puzzles.screening.names import unless_blocked

MAX_PLAYERS = 60
# Seats that only show the room, such as a projector.
MAX_SCREENS = 10
# A room that nobody has had open for this long lets in no newcomer, who may have guessed its code.
IDLE_AFTER = timedelta(days=3)
# After this long no page serves it, and clean-up deletes it. Its pages say "a year".
DELETED_AFTER = timedelta(days=365)
# An open page is noted this often. One that is missed twice has gone away.
MARK_SEEN_EVERY = timedelta(seconds=12)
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
    # Such a room seats only the members that a higher app names: see members.py.
    for_pupils = models.BooleanField(default=False, db_default=False)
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

    def is_idle(self, now: datetime) -> bool:
        return self.active_at + IDLE_AFTER <= now

    def has_expired(self, now: datetime) -> bool:
        """A room for pupils lasts until their teacher deletes the class."""
        return not self.for_pupils and self.active_at + DELETED_AFTER <= now

    def save_change(self, **fields: object) -> None:
        """Saves these fields, if any, and lets every open page know that the room has changed."""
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
    # Empty for someone who has only ever presented. A pupil's is their name on the register.
    nickname = models.CharField(max_length=100, blank=True)
    plays = models.BooleanField(default=False)
    hosts = models.BooleanField(default=False)
    # Has a host's powers until the host is back.
    acting_host = models.BooleanField(default=False, db_default=False)
    # Its maker can always run the room, whoever has stood in. So can each of a class's teachers.
    made_room = models.BooleanField(default=False)
    status = models.CharField(max_length=10, choices=Status, default=Status.IN)
    # Tells a round that their removal closed from one that they finished.
    removed_at = models.DateTimeField(null=True, blank=True)
    joined_at = models.DateTimeField(default=timezone.now)
    seen_at = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [models.UniqueConstraint(name="one_seat_a_room", fields=["room", "player"])]

    def __str__(self) -> str:
        return f"Seat {self.pk}"

    @property
    def shown_name(self) -> str:
        if self.room.for_pupils and not self.made_room:
            # A child's real name is never hidden as rude.
            return self.nickname
        return unless_blocked(self.nickname, current_lexicon()) or gettext("A screen")

    @property
    def is_in(self) -> bool:
        return self.status == Seat.Status.IN

    @property
    def is_removed(self) -> bool:
        return self.status == Seat.Status.REMOVED

    @property
    def is_host(self) -> bool:
        return self.is_in and (self.hosts or self.made_room)

    @property
    def runs_room(self) -> bool:
        return self.is_host or (self.is_in and self.acting_host)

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
    # Whether the host has left it out of the running table.
    left_out = models.BooleanField(default=False, db_default=False)

    class Meta:
        constraints = [models.UniqueConstraint(name="one_heat_a_number", fields=["room", "number"])]

    def __str__(self) -> str:
        return f"Round {self.number} of room {self.room_id}"

    def get_absolute_url(self) -> str:
        return reverse("room-round", args=[self.room.code, self.number])

    @property
    def scoring_method(self) -> Scoring:
        return Scoring(self.scoring)

    @property
    def seconds(self) -> int | None:
        return round((self.deadline - self.starts_at).total_seconds()) if self.deadline else None

    @property
    def ran_to_the_clock(self) -> bool:
        return self.deadline is not None and self.deadline <= (self.closes_at or self.deadline)

    def phase(self, now: datetime) -> Phase:
        if self.closes_at and self.closes_at <= now:
            return Phase.OVER
        return Phase.COUNTDOWN if now < self.starts_at else Phase.PLAYING


class Score(models.Model):
    """A player's points in an earlier round, stored so that the running table reads no moves."""

    heat = models.ForeignKey(Heat, models.CASCADE, related_name="scores", db_index=False)
    seat = models.ForeignKey(Seat, models.CASCADE, related_name="scores")
    points = models.PositiveIntegerField()

    class Meta:
        constraints = [models.UniqueConstraint(name="one_score_a_heat", fields=["heat", "seat"])]

    def __str__(self) -> str:
        return f"{self.points} points"
