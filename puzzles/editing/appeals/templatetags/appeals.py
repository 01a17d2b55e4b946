from django import template

from lexicon.words import Status
from puzzles.accounts.visitors import Visitor
from puzzles.editing.appeals.claims import Claim, claims_allowed
from puzzles.editing.appeals.filing import appeals_about
from puzzles.editing.appeals.models import Appeal

register = template.Library()


@register.simple_tag
def claims_to_offer(
    word: str, status: Status | None, visitor: Visitor
) -> list[tuple[Claim, Appeal | None]]:
    """What can be said of a word, each with the visitor's appeal if they have said it."""
    made = appeals_about([word], visitor)
    return [(claim, made.get((word, claim))) for claim in claims_allowed(status)]


@register.simple_tag(takes_context=True)
def unread_appeals(context: template.Context) -> int:
    visitor = context.get("visitor")
    player = visitor and visitor.player
    return player.appeals.filter(unread=True).count() if player else 0
