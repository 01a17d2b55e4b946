"""An editor's own grid, and the words that she unticks."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass, replace

from lexicon.index import Lexicon
from puzzles.games.hunt import complete, custom, solver
from puzzles.games.hunt.complete import CompleteBoard
from puzzles.games.hunt.rules import SETUPS, Board
from puzzles.games.hunt.themed import ThemedBoard, themed_board
from puzzles.kit import BadBoard, Field, Phrase, gettext, read_letters

GRID = Field(
    "letters",
    Phrase("The grid, row by row"),
    read_letters,
    help_text=Phrase("Four rows of four letters."),
    rows=4,
)


@dataclass(frozen=True)
class UntickedBoard(Board):
    # They still score, but nobody is told that they missed them.
    unticked: tuple[str, ...]


def from_letters(mode: str, lexicon: Lexicon, **typed: str) -> Board:
    letters = typed["letters"]
    needed = (complete.SIDE if mode == complete.MODE else SETUPS[mode].side) ** 2
    if len(letters) != needed:
        message = gettext("This daily’s grid has %(needed)s letters, not %(given)s.")
        raise BadBoard(message % {"needed": needed, "given": len(letters)})
    words = tuple(sorted(solver.find_words(letters, lexicon)))
    if not (pool := complete.pool_of(words, lexicon)):
        raise BadBoard(gettext("That grid holds no common word of four letters or more."))
    planted = _longest(pool, lexicon)
    if mode == complete.MODE:
        return CompleteBoard(letters, planted, len(pool), words, pool)
    return Board(letters, planted, custom.fair_par(words, mode, lexicon), words)


def without(mode: str, board: Board, words: Collection[str], lexicon: Lexicon) -> Board:
    kept = tuple(word for word in board.words if word not in words)
    if isinstance(board, ThemedBoard):
        return themed_board(board.letters, kept, board.theme, board.mode)
    planted = _longest(kept, lexicon) if board.planted in words else board.planted
    if isinstance(board, CompleteBoard):
        pool = tuple(word for word in board.pool if word not in words)
        return replace(board, planted=planted, par=len(pool), words=kept, pool=pool)
    par = custom.fair_par(kept, mode, lexicon)
    return UntickedBoard(board.letters, planted, par, kept, tuple(sorted(words)))


def _longest(words: Iterable[str], lexicon: Lexicon) -> str:
    familiar = filter(lexicon.is_familiar, words)
    return max(familiar, key=lambda word: (len(word), lexicon.frequency(word)), default="")
