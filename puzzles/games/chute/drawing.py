"""A chute on paper and for page layout. A solution gives each tile the number of its word."""

from lexicon.index import Lexicon
from puzzles.games.chute import rules
from puzzles.games.chute.rules import HEIGHT, PLAYABLE_ROWS, Board, Route, cell_position
from puzzles.kit.drawing import Drawing

TILE = 48
MARGIN = 3


def paper_route(board: Board, lexicon: Lexicon) -> Route:
    """The first stored clear that has no withdrawn word."""
    routes = (r for r in board.routes if all(lexicon.is_askable(step.word) for step in r))
    return next(routes, ())


def paper_tiles(board: Board, lexicon: Lexicon) -> list[tuple[str, int | str]]:
    """Top row first, each with the number of the word of `paper_route` that takes it."""
    left = [list(range(len(column))) for column in board.columns]
    taken_by = {}
    for number, step in enumerate(paper_route(board, lexicon), 1):
        for column, row in map(cell_position, sorted(step.trail)):
            taken_by[column, left[column].pop(row)] = number
    return [
        (tiles[row : row + 1], taken_by.get((column, row), ""))
        for row in reversed(range(HEIGHT))
        for column, tiles in enumerate(board.columns)
    ]


def draw(board: Board, lexicon: Lexicon, *, solved: bool) -> Drawing:
    right, bottom = MARGIN + rules.WIDTH * TILE, MARGIN + HEIGHT * TILE
    drawing = Drawing(bottom + MARGIN, right + MARGIN)
    for place, (letter, number) in enumerate(paper_tiles(board, lexicon)):
        row, column = divmod(place, rules.WIDTH)
        x, y = MARGIN + column * TILE, MARGIN + row * TILE
        drawing.square((x, y), TILE, stroke=1)
        drawing.capitals(letter, (x + TILE / 2, y + TILE / 2), 26)
        if solved and number:
            drawing.capitals(str(number), (x + 4, y + 9), 11, anchor="start")
    # A heavy frame marks the rows that are in play.
    top = bottom - PLAYABLE_ROWS * TILE
    frame = [(MARGIN, top), (right, top), (right, bottom), (MARGIN, bottom)]
    drawing.polygon(frame, fill="none", stroke=4)
    if solved:
        for number, step in enumerate(paper_route(board, lexicon), 1):
            drawing.paragraph(f"{number}. {lexicon.spelt(step.word)}")
    return drawing
