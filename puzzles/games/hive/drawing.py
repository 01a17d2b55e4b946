"""A hive for page layout."""

from math import cos, radians, sin, sqrt

from lexicon.index import Lexicon
from puzzles.games.hive.rules import Board
from puzzles.kit.drawing import BLACK, WHITE, WIDTH, Drawing

RADIUS = 54
# From one cell's middle to the next, across and down.
ACROSS = 101
DOWN = ACROSS * sqrt(3) / 2
# In reading order, in those steps from the centre.
PLACES = ((-0.5, -1), (0.5, -1), (-1, 0), (0, 0), (1, 0), (-0.5, 1), (0.5, 1))
CORNERS = [(sin(radians(angle)), cos(radians(angle))) for angle in range(0, 360, 60)]


def draw(board: Board, lexicon: Lexicon, *, solved: bool) -> Drawing:
    drawing = Drawing(2 * (DOWN + RADIUS + 2))
    for letter, (across, down) in zip(board.letters, PLACES, strict=True):
        x, y = WIDTH / 2 + across * ACROSS, drawing.height / 2 + down * DOWN
        paper, ink = (BLACK, WHITE) if (across, down) == (0, 0) else (WHITE, BLACK)
        drawing.polygon([(x + dx * RADIUS, y + dy * RADIUS) for dx, dy in CORNERS], fill=paper)
        drawing.capitals(letter, (x, y), 46, fill=ink)
    return drawing
