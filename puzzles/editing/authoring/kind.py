from django.db.models import Q
from django.urls import reverse
from django.utils.translation import gettext

from puzzles.accounts.models import Player
from puzzles.accounts.visitors import Visitor
from puzzles.core.access import NotServed, Paused
from puzzles.core.kinds import Kind, Offer
from puzzles.core.models import Puzzle
from puzzles.core.registry import register_kind
from puzzles.editing.authoring.models import KIND, AuthoredPuzzle
from puzzles.kit import Phrase
from puzzles.screening.spoilers import is_secret_now


def authored_as(puzzle: Puzzle) -> AuthoredPuzzle | None:
    """None once its author has deleted it. Always read afresh, since the puzzle may be cached."""
    return AuthoredPuzzle.objects.select_related("puzzle", "daily").filter(puzzle=puzzle).first()


def taken_down() -> NotServed:
    return NotServed(gettext("This puzzle has been taken down by the people who run this site."))


def paused_message() -> str:
    return gettext("This puzzle is being played live, so it is paused here until that round ends.")


class AuthoredKind(Kind):
    name = KIND
    label = Phrase.in_context("kind of puzzle", "Authored")
    counts_in_stats = False
    can_be_replayed = True
    opens_by_key = False
    screens = Kind.screens | {"replay": "authoring/handover.html#replay"}

    def title(self, puzzle: Puzzle) -> str:
        authored = authored_as(puzzle)
        return authored.shown_title if authored else gettext("A deleted puzzle")

    def address(self, puzzle: Puzzle) -> str:
        authored = authored_as(puzzle)
        if authored is None:
            return super().address(puzzle)
        return reverse("authored-play", args=[authored.code])

    def check_served(self, puzzle: Puzzle) -> None:
        if AuthoredPuzzle.objects.filter(puzzle=puzzle, taken_down=True).exists():
            raise taken_down()

    def known_boards(self, player: Player) -> Q:
        return Q(puzzle__in=player.authored_puzzles.values("puzzle"))

    def shows_key_to(self, puzzle: Puzzle, visitor: Visitor) -> bool:
        authored = authored_as(puzzle)
        if authored is None or not authored.is_by(visitor.player):
            return False
        return not authored.would_spoil(visitor)

    def offers(self, visitor: Visitor) -> list[Offer]:
        """Any of their own that is open to players."""
        if visitor.user is None:
            return []
        own = AuthoredPuzzle.objects.filter(author__user=visitor.user, taken_down=False)
        newest_first = own.select_related("puzzle", "daily").order_by("-created_at", "-pk")
        return [Offer(a.puzzle, a.full_title) for a in newest_first if not a.is_kept_for_daily]

    def may_start(self, puzzle: Puzzle, visitor: Visitor) -> bool:
        authored, player = authored_as(puzzle), visitor.player
        if authored is None:
            raise NotServed(gettext("Its author has changed or deleted this puzzle."))
        if not authored.is_by(player):
            if authored.is_kept_for_daily:
                raise NotServed(gettext("This puzzle is being kept for a daily."))
            if not (visitor.in_frame or authored.entries.filter(player=player).exists()):
                raise NotServed(gettext("Open this puzzle’s own link, and give a nickname first."))
            if is_secret_now(puzzle):
                raise Paused(paused_message(), puzzle)
        if authored.would_spoil(visitor):
            raise NotServed(
                gettext(
                    "This puzzle would give away a current daily, or a round that you have open. "
                    "Finish that one first, or come back in a few days."
                )
            )
        return True


register_kind(AuthoredKind())
