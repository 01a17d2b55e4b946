"""What differs between a daily, a practice puzzle and the kinds that other apps register."""

from datetime import datetime, timedelta
from functools import cached_property
from typing import NamedTuple

from django.db.models import Q, QuerySet
from django.http import HttpRequest
from django.urls import reverse
from django.utils.translation import gettext as _

from puzzles.accounts.visitors import Visitor
from puzzles.core.models import Puzzle, Round, lost
from puzzles.plumbing.wording import date_as


class Outcomes(NamedTuple):
    """Conditions on a round, for stats to count. One that meets none is still in play."""

    won: Q
    lost: Q
    # Over, with no winner.
    drawn: Q = Q(pk__in=[])


class Kind:
    """The rules for one kind of puzzle. Subclass it, and call `register_kind` in `ready()`.

    As it stands it lets nobody in, which is what a puzzle of an unknown kind gets.
    """

    # As stored in `Puzzle.kind`: ten characters at most.
    name = ""
    # Defines the partials `terms`, for the start screen, and `outcome`, for the ending.
    template = "core/kind.html"
    # The template for each phase of a round, and for what the Finish button asks.
    screens = {
        "ready": "core/ready.html",
        "playing": "core/playing.html",
        "over": "core/ending.html",
        "finish": "core/finish.html",
    }
    # Whether reaching the game's target is a win. If not, `outcomes` says what is.
    won_by_target = True
    counts_in_stats = True
    can_be_replayed = False
    can_be_shared = True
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

    def deadline(self, puzzle: Puzzle, now: datetime) -> datetime | None:
        """When the clock runs out for a round that starts now, if it has one."""
        seconds = puzzle.game_mode.seconds
        return now + timedelta(seconds=seconds) if seconds else None

    def answers_are_open(self, puzzle: Puzzle, round_: Round, now: datetime) -> bool:
        return round_.is_over(now)

    def shows_key_to(self, puzzle: Puzzle, visitor: Visitor) -> bool:
        """Whether the visitor may print the answers without playing, as an author may."""
        return False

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


class DailyKind(Kind):
    name = "daily"
    kept_unplayed = True

    def title(self, puzzle: Puzzle) -> str:
        assert puzzle.date
        return _("Daily, %(date)s") % {"date": date_as(puzzle.date, "full")}

    def address(self, puzzle: Puzzle) -> str:
        return reverse("dated", args=[puzzle.slug, puzzle.date])

    def may_start(self, puzzle: Puzzle, visitor: Visitor) -> bool:
        return puzzle.date is not None and puzzle.date <= visitor.today


class PracticeKind(Kind):
    name = "practice"
    prints_before_start = True
    can_be_replayed = True

    def title(self, puzzle: Puzzle) -> str:
        return _("%(mode)s no. %(number)s") % {
            "mode": puzzle.game_mode.title,
            "number": puzzle.number,
        }

    def address(self, puzzle: Puzzle) -> str:
        return reverse("practice", args=[puzzle.slug, puzzle.mode, puzzle.number])

    def may_start(self, puzzle: Puzzle, visitor: Visitor) -> bool:
        return True


DAILY = DailyKind()
PRACTICE = PracticeKind()
UNKNOWN = Kind()
