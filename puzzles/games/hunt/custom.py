"""Grids that people type into the solver."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import isqrt

from lexicon.index import Lexicon
from puzzles.games.hunt import solver
from puzzles.games.hunt.rules import SETUPS, Board, par_for
from puzzles.kit import Field, LetterUse, Phrase, Solved, SolverForm, share, trail_points

MODE_BY_SIDE = {3: "sprint", 4: "classic", 5: "big", 6: "big"}
# A dealt grid is richer than a pasted one, so par may ask for only this share of the points.
MAX_PAR_PERCENT = 50
QU_NOTE = Phrase(
    "QU is read as one tile. Word Hunt has no such tile, so this board can’t be played here."
)


@dataclass(frozen=True)
class QuGrid:
    """A grid with a QU tile. It is drawn like a Word Hunt board, but cannot be played as one."""

    letters: tuple[str, ...]
    side: int


def solve(letters: str, lexicon: Lexicon) -> Solved:
    tiles = solver.read_tiles(letters, lexicon.language)
    side = isqrt(len(tiles))
    mode = MODE_BY_SIDE[side]
    answers = solver.solve(tiles, lexicon)
    if solver.QU in tiles:
        return Solved(mode, QuGrid(tiles, side), answers, playable=False, note=QU_NOTE)
    words = tuple(sorted(answer.word for answer in answers))
    board = Board(letters, "", fair_par(words, mode, lexicon), words)
    return Solved(mode, board, answers, playable=bool(answers))


def fair_par(words: Sequence[str], mode: str, lexicon: Lexicon) -> int:
    within_reach = list(filter(lexicon.is_familiar, words)) or words
    most = share(sum(map(trail_points, within_reach)), MAX_PAR_PERCENT)
    return min(par_for(words, SETUPS[mode]), most)


GRID = Field(
    "letters",
    Phrase("The grid, row by row"),
    read=lambda text, language: "".join(solver.read_tiles(text, language)),
    help_text=Phrase("From 3×3 to 6×6, with any separators. Type a Qu tile as QU."),
    rows=4,
)
FORM = SolverForm(
    [GRID],
    solve,
    LetterUse.ALONG_TRAILS,
    tiles=lambda letters: "".join(tile[0] for tile in solver.tiles_of(letters)),
)
