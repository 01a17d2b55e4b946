"""A wheel for page layout."""

from math import cos, radians, sin

from lexicon.index import Lexicon
from puzzles.games.wheel.dealer import RING
from puzzles.games.wheel.rules import Board
from puzzles.kit.drawing import BLACK, WHITE, WIDTH, Drawing, Point

MIDDLE = WIDTH / 2
RIM, LETTERS, HUB = 148, 102, 54
SECTOR = 360 / len(RING)


def draw(board: Board, lexicon: Lexicon, *, solved: bool) -> Drawing:
    drawing = Drawing(WIDTH)
    drawing.circle((MIDDLE, MIDDLE), RIM, stroke=3)
    # The ring begins at the top left.
    for turn, place in enumerate(RING, -1):
        drawing.line([_at(HUB, turn + 0.5), _at(RIM, turn + 0.5)])
        drawing.capitals(board.letters[place], _at(LETTERS, turn), 44)
    drawing.circle((MIDDLE, MIDDLE), HUB, fill=BLACK)
    drawing.capitals(board.centre, (MIDDLE, MIDDLE), 56, fill=WHITE)
    return drawing


def _at(radius: float, sectors_from_top: float) -> Point:
    angle = radians(sectors_from_top * SECTOR)
    return MIDDLE + radius * sin(angle), MIDDLE - radius * cos(angle)
