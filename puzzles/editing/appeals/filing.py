"""Takes a player's appeal, within limits."""

from datetime import timedelta

from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from lexicon.words import Status
from puzzles.accounts.models import Player
from puzzles.accounts.visitors import Visitor
from puzzles.editing.appeals.claims import Claim
from puzzles.editing.appeals.models import Appeal
from puzzles.web.rates import APPEALS, HOUR, RateLimited

MAX_A_DAY = 20


def appeals_about(words: list[str], visitor: Visitor) -> dict[tuple[str, str], Appeal]:
    """The visitor's own appeals, by word and claim."""
    if visitor.player is None:
        return {}
    appeals = visitor.player.appeals.filter(word__in=words).select_related(
        "change", "edit", "denial"
    )
    return {(appeal.word, appeal.claim): appeal for appeal in appeals}


def file_appeal(visitor: Visitor, word: str, claim: Claim, status: Status | None) -> Appeal:
    # A guest can drop their cookie and start the day's count again, but not leave their address.
    APPEALS.count(visitor.request)
    player = visitor.ensure_player()
    with transaction.atomic():
        # Without the lock, appeals sent together would each find room under the limit.
        Player.objects.select_for_update().get(pk=player.pk)
        appeal, is_new = player.appeals.get_or_create(
            word=word, claim=claim, defaults={"status_then": status or ""}
        )
        lately = player.appeals.filter(made_at__gt=timezone.now() - timedelta(days=1))
        if is_new and lately.count() > MAX_A_DAY:
            message = _("You can make %(most)s appeals a day. Try again tomorrow.")
            raise RateLimited(message % {"most": MAX_A_DAY}, seconds=24 * HOUR)
    return appeal
