import uuid
from datetime import datetime, timedelta
from functools import cached_property
from typing import Any, NamedTuple

from django.conf import settings
from django.db import models
from django.db.models import F, Q, QuerySet
from django.http import HttpRequest
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, pgettext_lazy

from lexicon.index import Lexicon
from lexicon.live import current_lexicon
from lexicon.overlay import with_own_words
from puzzles.accounts.models import Player
from puzzles.accounts.visitors import Visitor
from puzzles.core.registry import REGISTERED_KINDS, Series, all_games, kind_choices
from puzzles.kit import Game, HelpUsed, Mode

# How long after the clock a word in flight may still arrive.
CLOCK_GRACE = timedelta(seconds=2)
ABANDONED_AFTER = timedelta(days=2)
# From the end of a daily's date in UTC: the last time zone's 12 hours, and a day to win it in.
DAILY_OVER_EVERYWHERE = timedelta(hours=36)


class Installation(models.Model):
    """The one row that says when this site began."""

    date = models.DateField(default=timezone.localdate)

    def __str__(self) -> str:
        return f"Installed on {self.date}"


class Puzzle(models.Model):
    """A board as it was dealt. The board never changes: another board is another puzzle."""

    key = models.UUIDField(default=uuid.uuid4, unique=True, editable=False)
    slug = models.CharField("game", max_length=20)
    mode = models.CharField(max_length=20)
    kind = models.CharField(gettext_lazy("kind"), max_length=10, choices=kind_choices)
    date = models.DateField(gettext_lazy("date"), null=True, blank=True)
    # Which of its game's dailies it is. Empty for the main one, and for any other kind of puzzle.
    series_name = models.CharField(max_length=20, blank=True, default="", db_default="")
    number = models.PositiveIntegerField(gettext_lazy("number"), null=True, blank=True)
    fingerprint = models.CharField(max_length=400)
    stored_board = models.JSONField()
    # The words that someone made the board from. It accepts them, though the site may not.
    own_words = models.JSONField(default=list, db_default=[], blank=True)
    # How they wrote those words: {"ramon": "Ramón"}.
    own_spellings = models.JSONField(default=dict, db_default={}, blank=True)
    # Their clues to those words.
    own_clues = models.JSONField(default=dict, db_default={}, blank=True)
    # The words that a family site would leave out, had their author not put them back.
    put_back_words = models.JSONField(default=list, db_default=[], blank=True)
    rating = models.JSONField(null=True, blank=True)
    previewed_by = models.ManyToManyField(settings.AUTH_USER_MODEL, blank=True, related_name="+")
    created_at = models.DateTimeField(default=timezone.now)

    # Whether an editor has chosen or changed this daily. If so, only an editor replaces it.
    is_chosen = models.BooleanField(default=False, db_default=False)
    # Her note for its readers.
    note = models.CharField(max_length=240, blank=True, default="", db_default="")
    # The board as it was before she unticked any words.
    full_board = models.JSONField(null=True, blank=True)
    # The practice puzzle that she took it from.
    from_practice = models.ForeignKey(
        "self", models.SET_NULL, null=True, blank=True, related_name="copies"
    )

    class Meta:
        constraints = [
            models.UniqueConstraint(name="one_daily_a_day", fields=["date", "slug", "series_name"]),
            models.UniqueConstraint(name="one_puzzle_a_number", fields=["slug", "mode", "number"]),
        ]

    def __str__(self) -> str:
        return _("%(game)s: %(puzzle)s") % {"game": self.series.title, "puzzle": self.name}

    def get_absolute_url(self) -> str:
        return self.policy.address(self)

    @property
    def game(self) -> Game[Any]:
        return all_games()[self.slug]

    @property
    def series(self) -> Series:
        """For a puzzle that is no daily, its game's main one."""
        return Series(self.game, self.series_name)

    @property
    def game_mode(self) -> Mode:
        return self.game.modes[self.mode]

    @property
    def policy(self) -> "Kind":
        """The rules for this kind of puzzle."""
        return kind_named(self.kind)

    @cached_property
    def board(self) -> Any:
        board = self.game.load(self.stored_board)
        return self.game.as_authored(board) if self.own_words else board

    @property
    def lexicon(self) -> Lexicon:
        """The lexicon that this puzzle is played with."""
        lexicon = current_lexicon().for_family if self.policy.open_to_pupils else current_lexicon()
        return with_own_words(lexicon, self.own_words, self.own_spellings, self.put_back_words)

    def copy_as(self, kind: str, **fields: Any) -> "Puzzle":
        """A new, unsaved puzzle with the same board and words."""
        kept = ("slug", "mode", "fingerprint", "stored_board")
        words = ("own_words", "own_spellings", "own_clues", "put_back_words")
        return Puzzle(kind=kind, **{name: getattr(self, name) for name in kept + words} | fields)

    def is_kept_for_daily(self, now: datetime) -> bool:
        """Whether it is a practice puzzle whose board is a coming or current daily's."""
        if self.number is None:
            return False
        return self.copies.filter(date__gte=(now - DAILY_OVER_EVERYWHERE).date()).exists()

    @property
    def name(self) -> str:
        return self.policy.title(self)

    @property
    def way_back(self) -> tuple[str, str] | None:
        return self.policy.way_back(self)

    @property
    def blurb(self) -> str:
        return self.game.blurb(self.mode, self.board)


class Round(models.Model):
    """One player's go at one puzzle. Its moves are the record; the figures here sum them up."""

    player = models.ForeignKey(
        Player,
        models.CASCADE,
        related_name="rounds",
        db_index=False,
        verbose_name=gettext_lazy("player"),
    )
    puzzle = models.ForeignKey(
        Puzzle, models.PROTECT, related_name="rounds", verbose_name=gettext_lazy("puzzle")
    )
    attempt = models.PositiveIntegerField(gettext_lazy("attempt"), default=1)

    started_at = models.DateTimeField(gettext_lazy("started at"))
    # When the clock runs out, if there is one.
    deadline = models.DateTimeField(gettext_lazy("deadline"), null=True, blank=True)
    # A timed round knows this from its start, so it closes without anyone's help.
    closes_at = models.DateTimeField(gettext_lazy("closes at"), null=True, blank=True)
    # These two are dates on the player's calendar.
    started_on = models.DateField(gettext_lazy("started on"))
    won_on = models.DateField(gettext_lazy("won on"), null=True, blank=True)

    score = models.PositiveIntegerField(gettext_lazy("score"), default=0)
    word_count = models.PositiveIntegerField(gettext_lazy("word count"), default=0)
    longest_word = models.CharField(gettext_lazy("longest word"), max_length=64, blank=True)
    rank = models.CharField(max_length=20, blank=True)
    progress = models.PositiveIntegerField(gettext_lazy("progress"), default=0)
    goal = models.PositiveIntegerField(gettext_lazy("goal"), default=0)
    # Whether Letter Chute's coach was asked. The other games count their help in the next three.
    assisted = models.BooleanField(gettext_lazy("assisted"), default=False)
    clues_used = models.PositiveIntegerField(gettext_lazy("clues used"), default=0, db_default=0)
    letters_shown = models.PositiveIntegerField(
        gettext_lazy("letters shown"), default=0, db_default=0
    )
    words_revealed = models.PositiveIntegerField(
        gettext_lazy("words revealed"), default=0, db_default=0
    )
    # Good words that were entered in time, but arrived after the round had closed. Space-separated.
    late_words = models.TextField(gettext_lazy("late words"), blank=True, default="", db_default="")

    # The daily leaderboard: progress and penalty as they stood when the player's date ended.
    ranked = models.BooleanField(gettext_lazy("ranked"), default=False)
    # Whether its player has opted in to the public one. A copy, so that a count needs no join.
    listed = models.BooleanField(gettext_lazy("listed"), default=False, db_default=False)
    ranked_progress = models.PositiveIntegerField(gettext_lazy("ranked progress"), default=0)
    ranked_penalty = models.PositiveIntegerField(gettext_lazy("ranked penalty"), default=0)
    # The three counts of help at that time, and whether they put it after the unaided rounds.
    ranked_help = models.JSONField(
        gettext_lazy("ranked help"), default=list, db_default=[], blank=True
    )
    ranked_as_helped = models.BooleanField(
        gettext_lazy("ranked as helped"), default=False, db_default=False
    )

    class Meta:
        verbose_name = pgettext_lazy("of play", "round")
        verbose_name_plural = pgettext_lazy("of play", "rounds")
        constraints = [
            models.UniqueConstraint(
                name="one_round_an_attempt", fields=["player", "puzzle", "attempt"]
            )
        ]
        indexes = [
            models.Index(name="rounds_by_age", fields=["player", "started_at"]),
            models.Index(name="rounds_by_day", fields=["started_on"]),
            # For an ending's find rates. Most rounds of an untimed daily are never closed.
            models.Index(
                name="closing_rounds",
                fields=["puzzle", "started_on", "id"],
                condition=Q(closes_at__isnull=False),
            ),
            # Moves rewrite this index, so it leaves out every round that is not shown publicly.
            models.Index(
                name="leaderboard",
                fields=[
                    "puzzle",
                    "ranked_as_helped",
                    "-ranked_progress",
                    "ranked_penalty",
                    "player",
                ],
                condition=Q(ranked=True, listed=True),
            ),
        ]

    def __str__(self) -> str:
        return _("%(player)s at %(puzzle)s") % {"player": self.player, "puzzle": self.puzzle}

    @property
    def won(self) -> bool:
        return self.won_on is not None

    @property
    def help_used(self) -> HelpUsed:
        return HelpUsed(self.clues_used, self.letters_shown, self.words_revealed)

    @property
    def ran_to_the_clock(self) -> bool:
        """False for a round that was ended early, or has no clock."""
        return self.deadline is not None and self.deadline <= (self.closes_at or self.deadline)

    @property
    def was_ended_unplayed(self) -> bool:
        """Whether a past daily was ended just to see its answers. As a query: `ended_unplayed`."""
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


def ended_at_once() -> Q:
    """Rounds that their player ended without playing."""
    # A timed round must be started before it can be ended.
    return Q(word_count=0) & (Q(closes_at=F("started_at")) | Q(closes_at__lt=F("deadline")))


def ended_unplayed() -> Q:
    """Past dailies that were ended unplayed, for their answers. They count in no stat."""
    return ended_at_once() & Q(puzzle__date__lt=F("started_on"))


def lost(now: datetime) -> Q:
    """Rounds that count as losses. An abandoned one stops counting as one if it is won."""
    abandoned = Q(started_at__lte=now - ABANDONED_AFTER)
    return Q(won_on__isnull=True) & (can_no_longer_win(now) | abandoned)


class Move(models.Model):
    round = models.ForeignKey(Round, models.CASCADE, related_name="moves", db_index=False)
    # From 1, in the order played.
    number = models.PositiveIntegerField(gettext_lazy("number"))
    key = models.CharField(max_length=40)
    made_at = models.DateTimeField(gettext_lazy("made at"))
    kind = models.CharField(gettext_lazy("kind"), max_length=12)
    word = models.CharField(gettext_lazy("word"), max_length=64, blank=True)
    trail = models.JSONField(default=list, blank=True)
    # What the move added to the score: less than 0 for a hint or an undo, and 0 in overtime.
    points = models.IntegerField(gettext_lazy("points"), default=0)
    overtime = models.BooleanField(gettext_lazy("overtime"), default=False)

    class Meta:
        verbose_name = gettext_lazy("move")
        verbose_name_plural = gettext_lazy("moves")
        constraints = [models.UniqueConstraint(name="one_move_a_key", fields=["round", "key"])]

    def __str__(self) -> str:
        # Not its word: the admin lists a round's moves before deleting it, even an open one's.
        return _("Move %(number)s") % {"number": self.number}


class Offer(NamedTuple):
    puzzle: Puzzle
    title: str


class Outcomes(NamedTuple):
    """Conditions on a round, for stats to count. One that meets none is still in play."""

    won: Q
    lost: Q
    # Over, with no winner.
    drawn: Q = Q(pk__in=[])


class Kind:
    """The rules for one kind of puzzle. Subclass it, and `register_kind` in the app's kind.py.

    As it stands it lets nobody in, which is what a puzzle of an unknown kind gets.
    """

    # As stored in `Puzzle.kind`: ten characters at most.
    name = ""
    # What the admin calls it: a `Phrase`.
    label = ""
    # Defines the partials `terms`, for the start screen, and `outcome`, for the ending.
    template = "core/kind.html"
    # The template for each phase of a round, for what Finish asks, and for the Play again link.
    screens = {
        "ready": "core/ready.html",
        "playing": "core/playing.html",
        "over": "core/ending.html",
        "finish": "core/finish.html",
        "replay": "core/ending.html#replay",
    }
    # Whether reaching the game's target is a win. If not, `outcomes` says what is.
    won_by_target = True
    counts_in_stats = True
    # Whether it only tries a board out. No list of rounds, boards or refused words then has it.
    is_trial = False
    can_be_replayed = False
    # Whether a login that finds two first tries keeps both, the lesser one as a replay.
    keeps_spare_round = True
    can_be_shared = True
    # Whether `own_spellings` may change once it is made. Each move then reads them again.
    can_be_respelt = False
    # Whether a pupil may play it. If so, everyone plays it as on a family site, so make its board
    # with `current_lexicon().for_family`.
    open_to_pupils = False
    allows_overtime = True
    # Whether a player may have a game's hints, its coach, or a word shown.
    allows_hints = True
    # Whether even a round with no clock waits on its start screen.
    waits_for_start = False
    # Whether a board that waits behind Start may be printed first, as nobody is ranked on it.
    prints_before_start = False
    # Whether all rounds at a puzzle are judged and scored as one, so that a word counts once.
    shares_moves = False
    # Whether a board may hold far more words than a dealt one.
    slow_to_solve = False
    # Whether `cleanup` spares a puzzle that nobody has played.
    kept_unplayed = False
    # Whether a link alone opens it. If not, the daily clean-up takes one that nothing refers to.
    opens_by_key = True

    @cached_property
    def partials(self) -> dict[str, str]:
        return {name: f"{self.template}#{name}" for name in ("terms", "outcome")}

    def title(self, puzzle: Puzzle) -> str:
        return _("Puzzle")

    def address(self, puzzle: Puzzle) -> str:
        return reverse("play", args=[puzzle.slug, puzzle.key])

    def check_served(self, puzzle: Puzzle) -> None:
        """Raise `NotServed` to shut out everyone, even those who have a round at the puzzle."""

    def may_start(self, puzzle: Puzzle, visitor: Visitor) -> bool:
        """To give the reason for a refusal, raise `NotServed` with it."""
        return False

    def before_start(self, puzzle: Puzzle, now: datetime) -> None:
        """Called in the transaction of a START move. Raise `Refusal` if it is early or late."""

    def check_new_round(self, round_: Round) -> None:
        """Called in the transaction that saves a new round. Raise `NotServed` to refuse it."""

    def deadline(self, puzzle: Puzzle, now: datetime) -> datetime | None:
        """When the clock runs out for a round that starts now, if it has one."""
        seconds = puzzle.game_mode.seconds
        return now + timedelta(seconds=seconds) if seconds else None

    def answers_are_open(self, puzzle: Puzzle, round_: Round, now: datetime) -> bool:
        return round_.is_over(now)

    def struck_words(self, puzzle: Puzzle, now: datetime) -> set[str]:
        """Words that score for nobody, once the puzzle is over for all."""
        return set()

    def known_boards(self, player: Player) -> Q:
        """A condition on its rounds: the player may have known the words, so collects none."""
        return Q(pk__in=[])

    def way_back(self, puzzle: Puzzle) -> tuple[str, str] | None:
        """A link's text and address, for its ending to offer in place of other puzzles."""
        return None

    def shows_key_to(self, puzzle: Puzzle, visitor: Visitor) -> bool:
        """Whether the visitor may print the answers without playing, as an author may."""
        return False

    def offers(self, visitor: Visitor) -> list[Offer]:
        """The visitor's own puzzles, which they may play in a room or print in a booklet."""
        return []

    def secret_puzzles(self, now: datetime) -> QuerySet[Puzzle]:
        """Those whose answers nobody may have yet, whether or not they are playing."""
        return Puzzle.objects.none()

    def before_listing_answers(self, request: HttpRequest) -> None:
        """Called before a page lists the answers, for a kind that limits how often."""

    def outcomes(self, now: datetime) -> Outcomes:
        return Outcomes(won=Q(won_on__isnull=False), lost=lost(now))

    def is_won(self, round_: Round, now: datetime) -> bool:
        if self.won_by_target:
            return round_.won
        won = self.outcomes(now).won
        return round_.is_over(now) and Round.objects.filter(won, pk=round_.pk).exists()


KINDS: dict[str, Kind] = REGISTERED_KINDS


def kind_named(name: str) -> Kind:
    """A kind whose app is not installed gets the one with no name, which lets nobody in."""
    return KINDS.get(name) or KINDS[""]


def trial_kinds() -> list[str]:
    return [name for name, kind in KINDS.items() if kind.is_trial]
