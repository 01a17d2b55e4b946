from django.db.models import Q
from django.urls import reverse
from django.utils.translation import gettext as _

from lexicon.workbench.reviewers import is_reviewer
from puzzles.accounts.models import Player
from puzzles.accounts.visitors import Visitor
from puzzles.core.access import NotServed
from puzzles.core.kinds import Kind
from puzzles.core.models import Puzzle
from puzzles.core.registry import register_kind
from puzzles.editing.upcoming.models import Proof
from puzzles.kit import Phrase
from puzzles.web.formats import date_as


class DraftKind(Kind):
    """A candidate, or a daily that was replaced. Nobody can open one."""

    name = "draft"
    label = Phrase.in_context("kind of puzzle", "Draft")
    counts_in_stats = False
    is_trial = True
    # player_data.py says when these go.
    kept_unplayed = True


class ProofKind(Kind):
    name = "proof"
    label = Phrase.in_context("kind of puzzle", "Proof")
    counts_in_stats = False
    is_trial = True
    can_be_replayed = True
    can_be_shared = False
    kept_unplayed = True

    def title(self, puzzle: Puzzle) -> str:
        day = Proof.objects.filter(puzzle=puzzle).values_list("daily__date", flat=True).first()
        return _("Proof for %(date)s") % {"date": date_as(day, "short")} if day else _("Old proof")

    def check_served(self, puzzle: Puzzle) -> None:
        if not Proof.objects.filter(puzzle=puzzle).exists():
            raise NotServed(_("This proof is out of date. Open a new one at the editor’s desk."))

    def may_start(self, puzzle: Puzzle, visitor: Visitor) -> bool:
        own = Proof.objects.filter(puzzle=puzzle, editor=visitor.user)
        return is_reviewer(visitor.request) and own.exists()

    def shows_key_to(self, puzzle: Puzzle, visitor: Visitor) -> bool:
        return self.may_start(puzzle, visitor)

    def way_back(self, puzzle: Puzzle) -> tuple[str, str]:
        day = [puzzle.series, Proof.objects.get(puzzle=puzzle).daily.date]
        return _("Back to the editor’s desk"), reverse("admin:previews_comingdaily_day", args=day)

    def known_boards(self, player: Player) -> Q:
        """All of them."""
        return Q()


DRAFT = register_kind(DraftKind())
PROOF = register_kind(ProofKind())
