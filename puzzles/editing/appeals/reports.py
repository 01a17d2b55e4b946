"""An appeal as its player may see it."""

from dataclasses import dataclass
from datetime import datetime

from django.utils.translation import gettext as _

from lexicon.dictionary.screening import is_blocked, screened
from lexicon.index import Lexicon
from lexicon.words import Status
from puzzles.editing.appeals.claims import Claim
from puzzles.editing.appeals.models import Appeal, Outcome
from puzzles.kit import Phrase

EFFECTS: dict[str, str] = {
    Status.FAMILIAR: Phrase("It scores, and new puzzles may ask for it."),
    Status.VALID: Phrase("It scores, as a rare word."),
    Status.SENSITIVE: Phrase("It scores, but no new puzzle asks for it."),
    Status.QUIET: Phrase("It scores, but is never shown or needed."),
    Status.REMOVED: Phrase("It no longer scores."),
    Status.BLOCKED: Phrase("It is out of the games."),
}


@dataclass(frozen=True)
class AppealReport:
    # Blank if the word is censored.
    word: str
    claim: str
    made_at: datetime
    outcome: Outcome
    effect: str
    reason: str
    unread: bool


def report(appeal: Appeal, lexicon: Lexicon) -> AppealReport:
    claim, outcome, change = Claim(appeal.claim), appeal.outcome, appeal.change
    # The change is asked too, as this process may not have caught up with it.
    blocked = is_blocked(appeal.word, lexicon) or bool(change and change.status == Status.BLOCKED)
    if blocked:
        # Also settles an appeal whose word an upgrade of the lists has blocked.
        outcome = Outcome.DECLINED if claim is Claim.WORD else Outcome.UPHELD
    effect = EFFECTS[change.status] if change and outcome is Outcome.UPHELD else ""
    if change and change.status == Status.QUIET and Status.QUIET not in lexicon.audience.accepted:
        effect = effect and EFFECTS[Status.REMOVED]
    explained = None if appeal.edit else change or appeal.denial
    return AppealReport(
        word="" if blocked or lexicon.is_censored(appeal.word) else appeal.word,
        claim=str(claim.label),
        made_at=appeal.made_at,
        outcome=outcome,
        effect=_("The definition has been changed.") if appeal.edit else effect,
        reason=screened(explained.reason, lexicon) if explained else "",
        unread=appeal.unread,
    )
