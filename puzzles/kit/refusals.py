"""Each way in which a move can be wrong."""

from enum import Enum

from puzzles.kit.text import Phrase


class BaseReason(Enum):
    """A game lists refusals of its own in a subclass. A member's value is what the player reads."""

    @property
    def code(self) -> str:
        return self.name.lower()


class Reason(BaseReason):
    TOO_SHORT = Phrase("Too short")
    NOT_TOUCHING = Phrase("Tiles do not touch")
    TILE_USED_TWICE = Phrase("Tile used twice")
    NO_SUCH_TILE = Phrase("Tile not on the board")
    NOT_ON_BOARD = Phrase("Letter not on the board")
    LETTER_OVERUSED = Phrase("Letter used too often")
    CENTRE_MISSING = Phrase("Centre letter missing")
    NOT_A_WORD = Phrase("Not in the word list")
    ALREADY_FOUND = Phrase("Already found")
    ROUND_OVER = Phrase("Round over")
    TOO_LATE = Phrase("Too late to count")
    NOT_STARTED = Phrase("Round not started")
    STALE_POSITION = Phrase("The board has changed")
    NOTHING_TO_UNDO = Phrase("Nothing to undo")
    REVEALED = Phrase("Revealed, so it scores nothing")
    NO_CLUE = Phrase("This word has no clue")
    NO_HINT_LEFT = Phrase("No hint left")
    NO_HINTS = Phrase("No hints in this round")
    UNKNOWN_MOVE = Phrase("Not a move in this game")
    TOO_MANY_MOVES = Phrase("This round has no room for more moves")


class Refusal(Exception):
    """A move that the rules do not allow. It costs nothing and changes nothing."""

    def __init__(self, reason: BaseReason, word: str = "") -> None:
        super().__init__(reason.value)
        self.reason = reason
        self.word = word


class BadBoard(ValueError):
    """Letters that make no board of this game. The message says why."""
