"""The read-out: what the server says of letters that are still being entered.

A read-out request carries the tiles that the player can see, so answering it takes no session
and no query, and tells nothing that the lexicon does not.
"""

from dataclasses import dataclass
from math import isqrt

from lexicon.index import Lexicon
from puzzles.kit.moves import MoveRequest
from puzzles.kit.racks import Rack, check_tiles
from puzzles.kit.refusals import BaseReason, Reason, Refusal
from puzzles.kit.trails import SHORTEST_WORD, Trail, spell, trail_points, words_ahead


@dataclass(frozen=True)
class Reading:
    letters: str
    # What the letters would score, or 0 if they are no word or the game does not tell.
    points: int = 0
    # The next cells that would make a word, so that a fast finger need not wait to be told.
    ahead: tuple[tuple[Trail, int], ...] = ()
    problem: BaseReason | None = None

    @property
    def ahead_text(self) -> str:
        return " ".join(f"{','.join(map(str, cells))}={points}" for cells, points in self.ahead)


def read_trail(tiles: str, entry: MoveRequest, lexicon: Lexicon) -> Reading:
    if isqrt(len(tiles)) ** 2 != len(tiles):
        return Reading("", problem=Reason.NO_SUCH_TILE)
    try:
        letters = spell(tiles, entry.trail)
    except Refusal as refusal:
        return Reading("", problem=refusal.reason)
    is_word = len(letters) >= SHORTEST_WORD and lexicon.accepts(letters)
    ahead = words_ahead(tiles, entry.trail, lexicon) if letters else ()
    return Reading(
        letters,
        trail_points(letters) if is_word else 0,
        tuple((cells, trail_points(word)) for cells, word in ahead),
    )


def read_rack(rack: Rack, centre: str, entry: MoveRequest) -> Reading:
    try:
        check_tiles(entry.word, rack, centre)
    except Refusal as refusal:
        return Reading(entry.word, problem=refusal.reason)
    return Reading(entry.word)
