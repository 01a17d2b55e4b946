"""Each way in which a move can be wrong."""

from enum import Enum


class BaseReason(Enum):
    """A game lists refusals of its own in a subclass. A member's value is what the player reads."""

    @property
    def code(self) -> str:
        return self.name.lower()


class Reason(BaseReason):
    TOO_SHORT = "Too short"
    NOT_TOUCHING = "Tiles do not touch"
    TILE_USED_TWICE = "Tile used twice"
    NO_SUCH_TILE = "Tile not on the board"
    NOT_ON_BOARD = "Letter not on the board"
    LETTER_OVERUSED = "Letter used too often"
    CENTRE_MISSING = "Centre letter missing"
    NOT_A_WORD = "Not in the word list"
    ALREADY_FOUND = "Already found"
    ROUND_OVER = "Round over"
    NOT_STARTED = "Round not started"
    STALE_POSITION = "The board has changed"
    NOTHING_TO_UNDO = "Nothing to undo"
    NO_HINT_LEFT = "No hint left"
    NO_HINTS = "No hints in this round"
    UNKNOWN_MOVE = "Not a move in this game"
    TOO_MANY_MOVES = "This round has no room for more moves"


class Refusal(Exception):
    """A move that the rules do not allow. It costs nothing and changes nothing."""

    def __init__(self, reason: BaseReason, word: str = "") -> None:
        super().__init__(reason.value)
        self.reason = reason
        self.word = word


class BadBoard(ValueError):
    """Letters that make no board of this game. The message says why."""
