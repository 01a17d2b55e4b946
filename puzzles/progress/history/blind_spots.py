"""The familiar words that a player keeps missing."""

from collections import Counter
from collections.abc import Iterable
from datetime import datetime

from django.db.models import Exists, OuterRef, Q

from lexicon.index import Lexicon
from lexicon.snapshots import JoinedText
from puzzles.accounts.models import Player
from puzzles.core.models import Move, Puzzle
from puzzles.core.registry import games
from puzzles.core.stats import counted_rounds
from puzzles.kit import WORD, RackGame

MAX_ROUNDS = 60
MAX_WORDS = 12
MIN_MISSES = 2
# Shorter words are on so many boards that they would fill the list.
MIN_LENGTH = 4
# Decoding the other columns, many of them dates or JSON, would take longer than all the counting.
ROUND_FIELDS = ("player", "closes_at", "late_words")
PUZZLE_FIELDS = ("puzzle__slug", "puzzle__kind", "puzzle__stored_board", "puzzle__own_words")


def blind_spots(player: Player | None, lexicon: Lexicon, now: datetime) -> list[tuple[str, int]]:
    """Words with how often each was missed since it was last found, the most missed first."""
    if player is None:
        return []
    # Also true of a round that is being replayed.
    still_open = player.rounds.filter(
        Q(closes_at=None) | Q(closes_at__gt=now), puzzle=OuterRef("puzzle")
    )
    latest = (
        counted_rounds(player)
        .filter(word_count__gt=0, puzzle__slug__in=games())
        .order_by("-started_at", "-pk")[:MAX_ROUNDS]
    )
    moves = Move.objects.filter(round__in=latest.values("pk"), kind=WORD)
    found = dict(moves.values_list("round").annotate(words=JoinedText("word")))

    misses: Counter[str] = Counter()
    rounds = latest.annotate(in_play=Exists(still_open)).select_related("puzzle")
    for round_ in reversed(list(rounds.only(*ROUND_FIELDS, *PUZZLE_FIELDS))):
        puzzle = round_.puzzle
        if not round_.in_play and puzzle.policy.answers_are_open(puzzle, round_, now):
            misses.update(_familiar_answers(puzzle, lexicon))
        for word in (*found.get(round_.pk, "").split(), *round_.late_words.split()):
            misses.pop(word, None)

    repeated = [
        (word, count)
        for word, count in misses.items()
        if count >= MIN_MISSES and _is_worth_learning(word, lexicon)
    ]
    return sorted(repeated, key=lambda pair: (-pair[1], -len(pair[0]), pair[0]))[:MAX_WORDS]


def _familiar_answers(puzzle: Puzzle, lexicon: Lexicon) -> Iterable[str]:
    """From the stored board, so nothing is solved. None where the letters change with play."""
    game, board = puzzle.game, puzzle.board
    if isinstance(game, RackGame):
        return list(board.pool)
    return game.counted_words(board, lexicon) if game.grid(board) else []


def _is_worth_learning(word: str, lexicon: Lexicon) -> bool:
    return len(word) >= MIN_LENGTH and lexicon.is_familiar(word) and word not in lexicon.regional
