"""A grid for page layout. Its solution shows the path of the planted word."""

from lexicon.index import Lexicon
from puzzles.games.hunt.rules import Board
from puzzles.kit import trails_spelling
from puzzles.kit.drawing import BLACK, WHITE, WIDTH, Drawing

MARGIN = 1


def draw(board: Board, lexicon: Lexicon, *, solved: bool) -> Drawing:
    drawing, side = Drawing(WIDTH), (WIDTH - 2 * MARGIN) / board.side
    places = (divmod(cell, board.side) for cell in range(len(board.letters)))
    corners = [(MARGIN + column * side, MARGIN + row * side) for row, column in places]
    middles = [(x + side / 2, y + side / 2) for x, y in corners]
    for corner in corners:
        drawing.square(corner, side)

    shows_path = solved and lexicon.is_askable(board.planted)
    trail = next(iter(trails_spelling(board.letters, board.planted)), ()) if shows_path else ()
    if trail:
        drawing.line([middles[cell] for cell in trail], stroke=6)
    for cell, (letter, middle) in enumerate(zip(board.letters, middles, strict=True)):
        paper, ink = (BLACK, WHITE) if cell in trail[:1] else (WHITE, BLACK)
        if cell in trail:
            drawing.circle(middle, side * 0.37, fill=paper)
        drawing.capitals(letter, middle, side * (0.46 if trail else 0.56), fill=ink)
    return drawing
