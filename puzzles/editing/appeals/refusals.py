"""Remembers, for a while, the words that players had refused."""

from datetime import timedelta
from typing import Any

from puzzles.accounts.visitors import Visitor
from puzzles.core.models import Puzzle
from puzzles.editing.appeals.models import RefusedWord

KEPT_FOR = timedelta(days=30)
MAX_A_PUZZLE = 200


def remember(visitor: Visitor, puzzle: Puzzle, words: list[str], **kwargs: Any) -> None:
    # A blocked word arrives blank.
    if visitor.is_pupil or not any(words):
        return
    player = visitor.ensure_player()
    kept = set(player.refused_words.filter(puzzle_key=puzzle.key).values_list("word", flat=True))
    new = [word for word in dict.fromkeys(words) if word and word not in kept]
    room = max(0, MAX_A_PUZZLE - len(kept))
    rows = [RefusedWord(word=word, player=player, puzzle_key=puzzle.key) for word in new[:room]]
    RefusedWord.objects.bulk_create(rows, ignore_conflicts=True)
