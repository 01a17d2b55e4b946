"""What waits for a reviewer, most asked first."""

from dataclasses import dataclass
from datetime import datetime
from itertools import islice

from django.db.models import Count, Min, Q
from django.utils import timezone

from lexicon.dictionary.screening import is_blocked
from lexicon.index import Lexicon
from puzzles.editing.appeals.claims import Claim
from puzzles.editing.appeals.models import Appeal, RefusedWord
from puzzles.editing.appeals.refusals import KEPT_FOR

# Beyond these, the refused words are mostly one player's slips.
MAX_REFUSED_WORDS = 500
# Their rows are kept, and count again if they are reactivated.
DEACTIVATED = Q(player__user__is_active=False)


@dataclass(frozen=True)
class AppealGroup:
    """The waiting appeals that say the same thing about one word."""

    word: str
    claim: Claim
    players: int
    since: datetime


def waiting_cases(lexicon: Lexicon) -> list[AppealGroup]:
    merged = (
        Appeal.objects.waiting()
        .exclude(DEACTIVATED)
        .values_list("word", "claim")
        .annotate(players=Count("pk"), since=Min("made_at"))
        .order_by("-players", "since", "word")
    )
    return [
        AppealGroup(word, Claim(claim), players, since)
        for word, claim, players, since in merged
        if not is_blocked(word, lexicon)
    ]


def most_refused(lexicon: Lexicon) -> dict[str, int]:
    """How many players tried each word. A word with any status has been judged, so is left out."""
    counts = (
        RefusedWord.objects.filter(tried_at__gte=timezone.now() - KEPT_FOR)
        .exclude(DEACTIVATED)
        .values_list("word")
        .annotate(players=Count("player", distinct=True))
        .order_by("-players", "word")
    )
    unjudged = ((word, players) for word, players in counts if lexicon.status(word) is None)
    return dict(islice(unjudged, MAX_REFUSED_WORDS))
