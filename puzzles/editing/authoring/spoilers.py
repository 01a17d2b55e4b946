"""Keeps an authored board from giving away a puzzle that is still in play."""

from django.utils import timezone

from puzzles.accounts.visitors import Visitor
from puzzles.core.registry import KINDS
from puzzles.editing.authoring.models import AuthoredPuzzle
from puzzles.progress.solver.spoilers import spoiled_puzzle


def would_spoil(authored: AuthoredPuzzle, visitor: Visitor) -> bool:
    """By the solver's rule, which looks at letters alone and so never confirms a guess at a word.

    A board with no answers but its author's words shows nothing new, and is always let through.
    To refuse it would tell them that a word on their list is a daily's.
    """
    puzzle = authored.puzzle
    if not spoiled_puzzle(puzzle.game, puzzle.fingerprint, visitor, _known(authored, visitor)):
        return False
    shown = {answer.word for answer in puzzle.game.answers(puzzle.board, puzzle.lexicon)}
    shown.update(word for _, _, pool in authored.choices for word in pool)
    return not shown <= set(puzzle.own_words)


def is_secret_now(authored: AuthoredPuzzle) -> bool:
    """Whether this very board is being played in secret elsewhere, as in a live room."""
    same = {"slug": authored.puzzle.slug, "fingerprint": authored.puzzle.fingerprint}
    now = timezone.now()
    return any(kind.secret_puzzles(now).filter(**same).exists() for kind in KINDS.values())


def _known(authored: AuthoredPuzzle, visitor: Visitor) -> set[int]:
    """A puzzle cannot spoil itself, and nothing can spoil it for its author."""
    own = visitor.player.authored_puzzles.values_list("puzzle", "daily") if visitor.player else []
    return {authored.puzzle_id, *(pk for pair in own for pk in pair if pk)}
