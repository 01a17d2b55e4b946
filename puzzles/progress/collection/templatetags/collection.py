from typing import Any

from django import template

from lexicon.live import current_lexicon
from puzzles.accounts.visitors import Visitor
from puzzles.core.state import RoundState
from puzzles.progress.collection.collection import Collection
from puzzles.progress.collection.finds import finds_of

# The ending names this many of a round's new words, and counts the rest.
WORDS_NAMED = 3

register = template.Library()


@register.inclusion_tag("collection/news.html")
def round_rewards(state: RoundState, visitor: Visitor) -> dict[str, Any]:
    """What a round earned that no earlier one had."""
    if not (state.round and state.round.word_count and state.attempt == 1):
        return {}
    finds = finds_of(visitor.player)
    if finds.rounds_unread:
        return {"puzzle": state.puzzle, "is_reading": True}
    milestones, words = Collection(finds, current_lexicon()).rewards_of(state.round)
    return {
        "round": state.round,
        "milestones": milestones,
        "words": words[:WORDS_NAMED],
        "more_words": len(words[WORDS_NAMED:]),
    }
