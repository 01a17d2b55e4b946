"""How each word of an assigned puzzle went, worked out from a round's moves."""

from collections import defaultdict
from collections.abc import Collection
from typing import NamedTuple

from django.utils import timezone

from puzzles.core.models import Move, Puzzle, Round
from puzzles.core.state import History, RoundState, stored_play
from puzzles.editing.authoring.results import WordOutcome, mark_words
from puzzles.kit import Play
from puzzles.teaching.assignments.models import Activity

FOUND = {WordOutcome.FOUND: True, WordOutcome.MISSED: False, WordOutcome.NOT_REACHED: None}


class PuzzleWord(NamedTuple):
    word: str
    # None if it is not reached: the round is still open, and the word has not been revealed.
    found: bool | None = None
    # Such as "1 clue, 2 letters shown".
    help: str = ""


def puzzle_words(activity: Activity, rounds: Collection[Round]) -> dict[int, list[PuzzleWord]]:
    """By the key of each of these rounds at the activity's puzzle, in the order of its words."""
    all_found = [PuzzleWord(word, found=True) for word in activity.words]
    # Replaying is slow, and a round that found every word unaided has no more to tell.
    words = {r.pk: all_found for r in rounds if r.word_count == len(all_found) and not r.help_used}
    if not (others := [each for each in rounds if each.pk not in words]):
        return words
    puzzle = Puzzle.objects.get(activity=activity)
    lexicon, now, histories = puzzle.lexicon, timezone.now(), _histories(others)
    for each in others:
        state = RoundState(puzzle, each.attempt, each, histories[each.pk], lexicon, now)
        marks = {puzzle.own_spellings[mark.word]: mark for mark in mark_words(state)}
        words[each.pk] = [
            PuzzleWord(word, FOUND[marks[word].outcome], marks[word].remark)
            if word in marks
            else PuzzleWord(word)
            for word in activity.words
        ]
    return words


def _histories(rounds: Collection[Round]) -> dict[int, History]:
    moves = Move.objects.filter(round__in=rounds).order_by("number")
    histories: dict[int, History] = defaultdict(dict)
    for round_id, key, *fields in moves.values_list("round", "key", *Play._fields):
        histories[round_id][key] = stored_play(*fields)
    return histories
