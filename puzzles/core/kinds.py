"""The kinds of puzzle that core owns, and what other apps need to write theirs."""

from datetime import timedelta

from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _

from puzzles.accounts.visitors import Visitor
from puzzles.core.access import NotServed
from puzzles.core.models import KINDS, Puzzle
from puzzles.core.models import Kind as Kind
from puzzles.core.models import Offer as Offer
from puzzles.core.models import Outcomes as Outcomes
from puzzles.core.registry import games, register_kind
from puzzles.kit import Phrase
from puzzles.web.formats import date_as

# How long clean-up leaves a puzzle that nobody has played.
UNPLAYED_FOR = timedelta(days=30)


class DailyKind(Kind):
    name = "daily"
    label = Phrase.in_context("kind of puzzle", "Daily")
    kept_unplayed = True

    def title(self, puzzle: Puzzle) -> str:
        assert puzzle.date
        return _("Daily, %(date)s") % {"date": date_as(puzzle.date, "full")}

    def address(self, puzzle: Puzzle) -> str:
        return reverse("dated", args=[puzzle.series, puzzle.date])

    def may_start(self, puzzle: Puzzle, visitor: Visitor) -> bool:
        return puzzle.date is not None and puzzle.date <= visitor.today


class PracticeKind(Kind):
    name = "practice"
    label = Phrase.in_context("kind of puzzle", "Practice")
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
        if puzzle.is_kept_for_daily(timezone.now()):
            raise NotServed(_("This puzzle is closed for now. Try another number."))
        return True


DAILY = register_kind(DailyKind())
PRACTICE = register_kind(PracticeKind())
UNKNOWN = register_kind(Kind())


def offers_for(visitor: Visitor) -> dict[str, Offer]:
    """By the key of each puzzle."""
    offers = (offer for kind in KINDS.values() for offer in kind.offers(visitor))
    return {str(offer.puzzle.key): offer for offer in offers if offer.puzzle.slug in games()}
