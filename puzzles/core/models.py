import uuid
from datetime import datetime, timedelta
from functools import cached_property
from typing import TYPE_CHECKING, Any

from django.conf import settings
from django.db import models
from django.db.models import F, Q
from django.utils import timezone
from django.utils.translation import gettext as _

from lexicon.index import Lexicon
from lexicon.live import current_lexicon
from lexicon.overlay import with_own_words
from puzzles.accounts.models import Player
from puzzles.core.registry import all_games, kind_choices, kind_named
from puzzles.kit import Game, Mode

if TYPE_CHECKING:
    from puzzles.core.kinds import Kind

# How long after the clock a word in flight may still arrive.
CLOCK_GRACE = timedelta(seconds=2)
ABANDONED_AFTER = timedelta(days=2)


class Installation(models.Model):
    """The one row that says when this site began."""

    date = models.DateField(default=timezone.localdate)

    def __str__(self) -> str:
        return f"Installed on {self.date}"


class Puzzle(models.Model):
    """A board as it was dealt. Only its rating is ever changed."""

    key = models.UUIDField(default=uuid.uuid4, unique=True, editable=False)
    slug = models.CharField("game", max_length=20)
    mode = models.CharField(max_length=20)
    kind = models.CharField(max_length=10, choices=kind_choices)
    date = models.DateField(null=True, blank=True)
    number = models.PositiveIntegerField(null=True, blank=True)
    fingerprint = models.CharField(max_length=400)
    stored_board = models.JSONField()
    # The words that someone made the board from. It accepts them, though the site may not.
    own_words = models.JSONField(default=list, db_default=[], blank=True)
    # How they wrote any of those words that is played differently: {"ramon": "ramón"}.
    own_spellings = models.JSONField(default=dict, db_default={}, blank=True)
    rating = models.JSONField(null=True, blank=True)
    previewed_by = models.ManyToManyField(settings.AUTH_USER_MODEL, blank=True, related_name="+")
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [
            models.UniqueConstraint(name="one_daily_a_day", fields=["date", "slug"]),
            models.UniqueConstraint(name="one_puzzle_a_number", fields=["slug", "mode", "number"]),
        ]

    def __str__(self) -> str:
        return _("%(game)s: %(puzzle)s") % {"game": self.game.title, "puzzle": self.name}

    def get_absolute_url(self) -> str:
        return self.policy.address(self)

    @property
    def game(self) -> Game[Any]:
        return all_games()[self.slug]

    @property
    def game_mode(self) -> Mode:
        return self.game.modes[self.mode]

    @property
    def policy(self) -> "Kind":
        """The rules for this kind of puzzle."""
        return kind_named(self.kind)

    @cached_property
    def board(self) -> Any:
        return self.game.load(self.stored_board)

    @property
    def lexicon(self) -> Lexicon:
        """The lexicon that this puzzle is played with."""
        return with_own_words(current_lexicon(), self.own_words, self.own_spellings)

    def copy_as(self, kind: str, **fields: Any) -> "Puzzle":
        """A new, unsaved puzzle with the same board and words."""
        kept = ("slug", "mode", "fingerprint", "stored_board", "own_words", "own_spellings")
        return Puzzle(kind=kind, **{name: getattr(self, name) for name in kept} | fields)

    @property
    def name(self) -> str:
        return self.policy.title(self)

    @property
    def blurb(self) -> str:
        return self.game.blurb(self.mode, self.board)


class Round(models.Model):
    """One player's go at one puzzle. Its moves are the record; the figures here sum them up."""

    player = models.ForeignKey(Player, models.CASCADE, related_name="rounds", db_index=False)
    puzzle = models.ForeignKey(Puzzle, models.PROTECT, related_name="rounds")
    attempt = models.PositiveIntegerField(default=1)

    started_at = models.DateTimeField()
    # When the clock runs out, if there is one.
    deadline = models.DateTimeField(null=True, blank=True)
    # A timed round knows this from its start, so it closes without anyone's help.
    closes_at = models.DateTimeField(null=True, blank=True)
    # These two are dates on the player's calendar.
    started_on = models.DateField()
    won_on = models.DateField(null=True, blank=True)

    score = models.PositiveIntegerField(default=0)
    word_count = models.PositiveIntegerField(default=0)
    longest_word = models.CharField(max_length=64, blank=True)
    rank = models.CharField(max_length=20, blank=True)
    progress = models.PositiveIntegerField(default=0)
    goal = models.PositiveIntegerField(default=0)
    assisted = models.BooleanField(default=False)
    # Good words that were entered in time, but arrived after the round had closed. Space-separated.
    late_words = models.TextField(blank=True, default="", db_default="")

    # The daily leaderboard: progress and penalty as they stood when the player's date ended.
    ranked = models.BooleanField(default=False)
    # Whether its player has opted in to the public one. A copy, so that a count needs no join.
    listed = models.BooleanField(default=False, db_default=False)
    ranked_progress = models.PositiveIntegerField(default=0)
    ranked_penalty = models.PositiveIntegerField(default=0)

    class Meta:
        constraints = [
            models.UniqueConstraint(
                name="one_round_an_attempt", fields=["player", "puzzle", "attempt"]
            )
        ]
        indexes = [
            models.Index(name="rounds_by_age", fields=["player", "started_at"]),
            # Moves rewrite this index, so it leaves out every round that is not shown publicly.
            models.Index(
                name="leaderboard",
                fields=["puzzle", "-ranked_progress", "ranked_penalty", "player"],
                condition=Q(ranked=True, listed=True),
            ),
        ]

    def __str__(self) -> str:
        return f"{self.player} at {self.puzzle}"

    @property
    def won(self) -> bool:
        return self.won_on is not None

    @property
    def ran_to_the_clock(self) -> bool:
        """False for a round that was ended early, or has no clock."""
        return self.deadline is not None and self.deadline <= (self.closes_at or self.deadline)

    @property
    def was_only_a_look(self) -> bool:
        """Whether a past daily was ended unplayed, for its answers. `only_a_look` is the query."""
        day, closes_at = self.puzzle.date, self.closes_at
        if not (day and closes_at) or self.started_on <= day or self.word_count:
            return False
        return closes_at == self.started_at or closes_at < (self.deadline or closes_at)

    def is_over(self, now: datetime) -> bool:
        return self.closes_at is not None and self.closes_at <= now

    def is_out_of_time(self, now: datetime) -> bool:
        return self.deadline is not None and self.deadline + CLOCK_GRACE <= now

    def is_decided(self, now: datetime) -> bool:
        """Whether it is won, or can no longer be."""
        return self.won or self.is_over(now) or self.is_out_of_time(now)


def can_no_longer_win(now: datetime) -> Q:
    return Q(closes_at__lte=now) | Q(deadline__lte=now - CLOCK_GRACE)


def only_a_look() -> Q:
    """Past dailies that were ended unplayed, for their answers. They count in no stat."""
    # A timed round must be started before it can be ended.
    at_once = Q(closes_at=F("started_at")) | Q(closes_at__lt=F("deadline"))
    return Q(word_count=0) & at_once & Q(puzzle__date__lt=F("started_on"))


def lost(now: datetime) -> Q:
    """Rounds that count as losses. An abandoned one stops counting as one if it is won."""
    abandoned = Q(started_at__lte=now - ABANDONED_AFTER)
    return Q(won_on__isnull=True) & (can_no_longer_win(now) | abandoned)


class Move(models.Model):
    round = models.ForeignKey(Round, models.CASCADE, related_name="moves", db_index=False)
    # From 1, in the order played.
    number = models.PositiveIntegerField()
    key = models.CharField(max_length=40)
    made_at = models.DateTimeField()
    kind = models.CharField(max_length=12)
    word = models.CharField(max_length=64, blank=True)
    trail = models.JSONField(default=list, blank=True)
    # What the move added to the score: less than 0 for a hint or an undo, and 0 in overtime.
    points = models.IntegerField(default=0)
    overtime = models.BooleanField(default=False)

    class Meta:
        constraints = [models.UniqueConstraint(name="one_move_a_key", fields=["round", "key"])]

    def __str__(self) -> str:
        # Not its word: the admin lists a round's moves before deleting it, even an open one's.
        return f"Move {self.number}"
