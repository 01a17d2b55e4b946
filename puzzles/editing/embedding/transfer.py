"""Moves a round from a frame that has no storage to whoever the browser is on the site itself.

The frame's link holds a signed ticket for that one round. It is not the reader's token, so nobody
who is given the link can play as them, or be turned into them.
"""

from datetime import timedelta

from django.core import signing
from django.db import transaction
from django.utils.translation import gettext as _

from puzzles.accounts.visitors import Visitor
from puzzles.core.adoption import merge_rounds
from puzzles.core.models import Puzzle
from puzzles.editing.authoring.models import AuthoredPuzzle
from puzzles.editing.readership.totals import add_back_after_moving, figures_for
from puzzles.progress.collection.finds import forget

TICKET_AGE = timedelta(days=2)
# Another salt would void the tickets that readers hold.
TICKET_SALT = "puzzles.editing.embedding.carrying"


class TransferError(Exception):
    """The message is for the reader."""


def ticket_for(puzzle: Puzzle, reader: Visitor) -> str:
    return _signer(puzzle).sign(reader.guest_tag)


@transaction.atomic
def carry_round(puzzle: Puzzle, ticket: str, visitor: Visitor) -> str:
    """Returns what to tell the visitor, or raises `TransferError` and changes nothing."""
    try:
        tag = _signer(puzzle).unsign(ticket, max_age=TICKET_AGE)
    except signing.BadSignature:
        raise TransferError(_("This link is too old, or part of it is missing.")) from None
    rounds = puzzle.rounds.select_for_update(of=["self"])
    carried = rounds.filter(player__guest_tag=tag, attempt=1).first()
    if carried is None:
        raise TransferError(_("That round has been moved already."))

    reader, player = carried.player, visitor.ensure_player()
    share = figures_for(reader, player)
    message = _("Your round is now kept here.")
    if reader != player and player.rounds.filter(puzzle=puzzle).exists():
        merged = merge_rounds(puzzle, reader, player, visitor)
        if merged.get("lost_ranking"):
            raise TransferError(
                _(
                    "You have a ranked round here, which would lose its place. "
                    "So both stay where they are."
                )
            )
        message = (
            _("Your two rounds are now one.")
            if merged.get("joined")
            else _("You had played it here too. The better round counts.")
        )
    reader.rounds.filter(puzzle=puzzle).update(player=player)
    add_back_after_moving(share, reader, player)
    forget(player)
    # Whoever has played an authored puzzle is not ranked when it is the daily.
    authored = AuthoredPuzzle.objects.filter(puzzle=puzzle).first()
    if authored and authored.daily and visitor.user:
        authored.daily.previewed_by.add(visitor.user)
    return message


def _signer(puzzle: Puzzle) -> signing.TimestampSigner:
    return signing.TimestampSigner(salt=f"{TICKET_SALT} {puzzle.key}")
