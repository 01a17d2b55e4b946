"""The rules of Letter Chute.

A position is its four columns, left to right, each a string with the bottom tile first.
Trails run through the playable grid, which is numbered as the player sees it: top row first.
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from lexicon.index import Lexicon
from lexicon.language import Language
from lexicon.languages import ENGLISH
from puzzles.kit import HOLE, BadBoard, Reason, Refusal, Trail, judge_trail

Columns = tuple[str, ...]

WIDTH = 4
HEIGHT = 8
PLAYABLE_ROWS = 4
TILES = WIDTH * HEIGHT
EMPTY_CHUTE: Columns = ("",) * WIDTH

# The tunable numbers.
CLEAR_BONUS = 50
ROUTES_STORED = 3
PLANTED_LENGTHS = (3, 4, 4, 4, 5, 5, 5, 5, 6, 6, 6, 7)  # A length is as likely as it is frequent.
PLANTED_FREQUENCY = 3.3  # The lowest Zipf frequency of a planted word, where the list has them.
MAX_SHORT_WORDS = 1  # Three-letter words among those planted.
WIDEST_STEP = 2  # Between the tallest and the shortest column, along the planted route.
DEAL_ATTEMPTS = 400
BRANCH_POSITIONS = 60  # How long the dealer looks for another clear from one position.


@dataclass(frozen=True)
class Step:
    word: str
    trail: Trail


Route = tuple[Step, ...]


@dataclass(frozen=True)
class Board:
    columns: Columns
    routes: tuple[Route, ...]


def vowel_tiles(language: Language) -> range:
    """How many of a dealt board's tiles may be vowels: 11 to 14, in English."""
    best = round(language.vowel_share * TILES)
    return range(best - 1, best + 3)


def parse_columns(text: str, language: Language = ENGLISH) -> Columns:
    """Read comma-separated columns, such as `,cn,ecawse,wlsatdra`."""
    columns = tuple("".join(column.split()) for column in language.fold(text).split(","))
    if len(columns) != WIDTH:
        raise BadBoard(f"A chute has {WIDTH} columns, separated by commas, not {len(columns)}.")
    for number, column in enumerate(columns, 1):
        for tile in column:
            if not language.is_word(tile):
                raise BadBoard(
                    f"Column {number} holds {tile!r}, but a tile is a letter, {language.span}."
                )
        if len(column) > HEIGHT:
            raise BadBoard(f"Column {number} has {len(column)} tiles, but holds {HEIGHT} at most.")
    return columns


def format_columns(columns: Columns) -> str:
    return ",".join(columns)


def tile_count(columns: Columns) -> int:
    return sum(map(len, columns))


def playable_grid(columns: Columns) -> str:
    padded = "".join([column[:PLAYABLE_ROWS].ljust(PLAYABLE_ROWS, HOLE) for column in columns])
    return "".join([padded[row::PLAYABLE_ROWS] for row in reversed(range(PLAYABLE_ROWS))])


def cell_position(cell: int) -> tuple[int, int]:
    """A cell's column and row. Row 0 is the bottom."""
    from_top, column = divmod(cell, WIDTH)
    return column, PLAYABLE_ROWS - 1 - from_top


def cell_at(column: int, row: int) -> int:
    return (PLAYABLE_ROWS - 1 - row) * WIDTH + column


def route_record(route: Route) -> list[dict[str, object]]:
    """A route as the commands print it in JSON."""
    return [
        {"word": step.word, "path": [list(cell_position(cell)) for cell in step.trail]}
        for step in route
    ]


def drop(columns: Columns, trail: Iterable[int]) -> Columns:
    """The position once a trail's tiles have gone and the rest have fallen."""
    fallen = list(columns)
    # Top cells go first, so that no tile falls before it is removed.
    for cell in sorted(trail):
        column, row = _CELL_POSITIONS[cell]
        tiles = fallen[column]
        fallen[column] = tiles[:row] + tiles[row + 1 :]
    return tuple(fallen)


def positions_along(columns: Columns, route: Route) -> Iterator[Columns]:
    """The position on which each step of a route is played."""
    for step in route:
        yield columns
        columns = drop(columns, step.trail)


def replay(columns: Columns, route: Route, lexicon: Lexicon) -> Columns:
    """The position after a route, or the refusal that a player would get on the way."""
    for step in route:
        if judge_trail(playable_grid(columns), step.trail, lexicon) != step.word:
            raise Refusal(Reason.NOT_ON_BOARD, step.word)
        columns = drop(columns, step.trail)
    return columns


_CELL_POSITIONS = tuple(map(cell_position, range(WIDTH * PLAYABLE_ROWS)))
