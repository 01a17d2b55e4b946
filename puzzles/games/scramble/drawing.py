"""A scramble for page layout: each jumble beside its boxes, with rings on the final's letters."""

from lexicon.index import Lexicon
from puzzles.games.scramble.board import Board, ThemedBoard
from puzzles.games.scramble.display import display
from puzzles.kit import gettext
from puzzles.kit.drawing import BOLD_LETTER_WIDTH, Drawing

BOX = 24
ROW = 33
TYPE = 16
MARGIN = 1
GAP = 8


def draw(board: Board, lexicon: Lexicon, *, solved: bool) -> Drawing:
    rows = display(board, [], lexicon).rows
    longest = max(len(each.tiles) for each in board.scrambles)
    left = GAP + longest * TYPE * BOLD_LETTER_WIDTH
    drawing = Drawing(len(rows) * ROW - ROW + BOX + 2 * MARGIN, left + longest * BOX + MARGIN)
    for number, row in enumerate(rows):
        top = MARGIN + number * ROW
        if row.is_final:
            _arrow(drawing, left - GAP, top + BOX / 2)
        else:
            tiles = row.scramble_state.scramble.tiles
            drawing.capitals(tiles, (MARGIN, top + BOX / 2), TYPE, anchor="start")
        for place, cell in enumerate(row.revealed):
            x = left + place * BOX
            middle = (x + BOX / 2, top + BOX / 2)
            drawing.square((x, top), BOX, stroke=1.5)
            if row.is_final or cell.socket is not None:
                drawing.circle(middle, BOX / 2 - 1.5, stroke=1)
            if solved:
                drawing.capitals(cell.letter, middle, TYPE - 2)

    # The final has a letter at the start if no word gives it.
    if board.final and rows[-1].spelled and not solved:
        drawing.paragraph(gettext("To start you off: %(letters)s") % {"letters": rows[-1].spelled})
    if isinstance(board, ThemedBoard):
        drawing.paragraph(board.riddle)
        if solved:
            drawing.paragraph(gettext("Theme: %(theme)s") % {"theme": board.theme}, bold=True)
    return drawing


def _arrow(drawing: Drawing, tip: float, y: float) -> None:
    """Drawn, since many fonts have no arrow."""
    drawing.line([(tip - 2 * BOX, y), (tip, y)])
    drawing.line([(tip - 7, y - 6), (tip, y), (tip - 7, y + 6)])
