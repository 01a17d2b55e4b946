"""Making a duel, taking or freeing its seat, cancelling it, and asking for a rematch."""

from dataclasses import replace

from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from lexicon.live import current_lexicon
from puzzles.accounts.models import Player
from puzzles.accounts.visitors import Visitor
from puzzles.core.access import served_game
from puzzles.core.dealing import deal_secret_puzzle
from puzzles.core.models import Puzzle
from puzzles.together.duels.kind import DUEL
from puzzles.together.duels.models import GAME, MODE, Duel, a_week_from_now
from puzzles.together.duels.standings import DuelState

MAX_UNANSWERED = 20


class DuelError(Exception):
    """The message is meant for the player."""


def challenge(player: Player) -> Duel:
    waiting = Duel.objects.filter(challenger=player, accepted=False, lapses_at__gt=timezone.now())
    if waiting.count() >= MAX_UNANSWERED:
        raise DuelError(
            _("%(most)s of your duels have no opponent yet. Send or cancel one.")
            % {"most": MAX_UNANSWERED}
        )
    puzzle = _deal()
    with transaction.atomic():
        puzzle.save()
        return Duel.objects.create(puzzle=puzzle, challenger=player)


@transaction.atomic
def take_seat(duel: Duel, visitor: Visitor) -> None:
    # The lock gives the seat to one of two people who ask at once.
    duel = Duel.objects.select_for_update().get(pk=duel.pk)
    if duel.has_player(visitor.player):
        return
    if not duel.has_free_seat:
        raise DuelError(
            _("Someone else took the seat.") if duel.accepted else _("You are too late.")
        )
    duel.opponent, duel.accepted = visitor.ensure_player(), True
    duel.lapses_at = a_week_from_now()
    duel.save()


@transaction.atomic
def cancel(standing: DuelState) -> None:
    standing = _locked(standing)
    if standing.duel.cancelled:
        return
    if not standing.may_cancel:
        raise DuelError(_too_late(standing))
    # Without the link to the last duel, the two can ask for another rematch.
    Duel.objects.filter(pk=standing.duel.pk).update(
        cancelled=True, lapses_at=timezone.now(), rematch_of=None
    )


@transaction.atomic
def free_seat(standing: DuelState) -> None:
    """Opens the second seat to whoever has the link. Either player may ask."""
    standing = _locked(standing)
    if standing.duel.has_free_seat:
        return
    if not standing.may_free_seat:
        raise DuelError(_too_late(standing))
    Duel.objects.filter(pk=standing.duel.pk).update(
        opponent=None, accepted=False, lapses_at=a_week_from_now(), rematch_of=None
    )


def _locked(standing: DuelState) -> DuelState:
    """As it stands once no round can start, and no seat change hands."""
    duel = Duel.objects.select_for_update().get(pk=standing.duel.pk)
    if not duel.has_player(standing.player):
        raise DuelError(_("You are no longer in this duel."))
    return replace(standing, duel=duel)


def _too_late(standing: DuelState) -> str:
    if not standing.is_pending:
        return _("This duel is already over.")
    if standing.may_free_seat:
        return _("Only the challenger can cancel now, but you can give up your seat.")
    return _("Too late: the duel has been answered, so it must be played out.")


def rematch(duel: Duel, player: Player) -> Duel:
    """The next duel of the same two. Whoever asks second gets the one that the first made."""
    puzzle = _deal()
    with transaction.atomic():
        duel = Duel.objects.select_for_update().get(pk=duel.pk)
        if made := Duel.objects.filter(rematch_of=duel).first():
            return made
        if (rival := duel.rival_of(player)) is None or rival.is_deleted:
            raise DuelError(_("There is nobody to play again."))
        puzzle.save()
        return Duel.objects.create(
            puzzle=puzzle, challenger=player, opponent=rival, accepted=True, rematch_of=duel
        )


def _deal() -> Puzzle:
    return deal_secret_puzzle(served_game(GAME), MODE, DUEL.name, current_lexicon())
