"""A grid for a spelling list. It takes only the list's words, and ends when they are done."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from lexicon.index import Lexicon
from puzzles.games.hunt import complete
from puzzles.games.hunt.complete import CompleteBoard
from puzzles.kit import (
    SHORTEST_WORD,
    WORD,
    BaseReason,
    MoveRequest,
    Phrase,
    Play,
    Refusal,
    Result,
    requested_trail,
    spell,
)


class SpellingReason(BaseReason):
    NOT_ON_LIST = Phrase("Not one of your words")


@dataclass(frozen=True)
class SpellingBoard(CompleteBoard):
    """Its pool is the list's words."""

    for_spelling: bool = True


def spelling_board(letters: str, words: tuple[str, ...]) -> SpellingBoard:
    return SpellingBoard(letters, max(words, key=len), len(words), words, words)


def judge(
    board: SpellingBoard, plays: Sequence[Play], move: MoveRequest, lexicon: Lexicon
) -> Play | None:
    if move.kind == WORD:
        word = spell(board.letters, requested_trail(board.letters, move.trail, move.word))
        if len(word) >= SHORTEST_WORD and word not in board.pool:
            # Without the word, which may be one that no child should be shown.
            raise Refusal(SpellingReason.NOT_ON_LIST)
    return complete.judge(board, plays, move, lexicon)


def result(board: SpellingBoard, plays: Sequence[Play], lexicon: Lexicon) -> Result:
    is_done = not any(each.is_open for each in complete.clue_words(board, plays, lexicon))
    return replace(complete.result(board, plays, lexicon), finished=is_done)
