"""An editor's own chute."""

from lexicon.index import Lexicon
from puzzles.games.chute import dealer
from puzzles.games.chute.goal import SEARCH_POSITIONS
from puzzles.games.chute.rules import TILES, WIDTH, Board
from puzzles.games.chute.solver import RouteSearch
from puzzles.kit import BadBoard, Field, Phrase, gettext, read_letters

ROWS = Field(
    "letters",
    Phrase("The chute, row by row"),
    read_letters,
    help_text=Phrase("Eight rows of four letters, from the top."),
    rows=8,
)


def from_letters(mode: str, lexicon: Lexicon, **typed: str) -> Board:
    letters = typed["letters"]
    if len(letters) != TILES:
        message = gettext("A chute has %(needed)s letters, not %(given)s.")
        raise BadBoard(message % {"needed": TILES, "given": len(letters)})
    columns = tuple(letters[column::WIDTH][::-1] for column in range(WIDTH))
    if not (route := RouteSearch.familiar(lexicon).try_clear(columns, SEARCH_POSITIONS)):
        raise BadBoard(gettext("No way was found to clear that chute with common words."))
    return Board(columns, dealer.find_routes(columns, route, lexicon))
