"""Makes each game's board from letters that no dealer chose."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import isqrt
from typing import Any

from lexicon.index import Lexicon
from puzzles.core.dice import Dice
from puzzles.core.racks import lay_out
from puzzles.core.results import Answer, share
from puzzles.hive import rules as hive_rules
from puzzles.hive import solver as hive_solver
from puzzles.hunt import rules as hunt_rules
from puzzles.hunt import solver as hunt_solver
from puzzles.wheel import rules as wheel_rules
from puzzles.wheel import solver as wheel_solver

HUNT_MODES = {3: "sprint", 4: "classic", 5: "big", 6: "big"}
# A mode's lowest par assumes a dealt grid's wealth. A poor grid asks for this much of its own.
MOST_PAR_PERCENT = 50


@dataclass(frozen=True)
class Solved:
    mode: str
    board: Any
    answers: Sequence[Answer]
    # Whether the game has such tiles, and a word on them counts towards a win.
    playable: bool

    @property
    def points(self) -> int:
        return sum(answer.points for answer in self.answers)


@dataclass(frozen=True)
class QuGrid:
    """A grid with a QU tile. It is drawn like a Word Hunt board, but cannot be played as one."""

    letters: tuple[str, ...]
    side: int
    has_qu_tile = True


def hunt(letters: str, lexicon: Lexicon) -> Solved:
    tiles = hunt_solver.read_tiles(letters)
    side = isqrt(len(tiles))
    mode = HUNT_MODES[side]
    answers = hunt_solver.solve(tiles, lexicon)
    if hunt_solver.QU in tiles:
        return Solved(mode, QuGrid(tiles, side), answers, playable=False)
    words = tuple(sorted(answer.word for answer in answers))
    within_reach = [answer for answer in answers if answer.familiar] or answers
    par = min(
        hunt_rules.par_for(words, hunt_rules.SETUPS[mode]),
        share(sum(answer.points for answer in within_reach), MOST_PAR_PERCENT),
    )
    return Solved(mode, hunt_rules.Board(letters, "", par, words), answers, bool(answers))


def wheel(letters: str, centre: str, lexicon: Lexicon) -> Solved:
    answers = wheel_solver.solve(letters, centre, lexicon)
    pool = _pool(answers)
    source = next((word for word in pool if len(word) == wheel_rules.TILES), "")
    board = wheel_rules.Board(
        _laid_out(letters, centre), source, pool, wheel_rules.targets_for(pool)
    )
    return Solved("standard", board, answers, bool(pool))


def hive(letters: str, centre: str, lexicon: Lexicon) -> Solved:
    answers = hive_solver.solve(letters, centre, lexicon)
    pool = _pool(answers)
    board = hive_rules.Board(_laid_out(letters, centre), pool, hive_rules.targets_for(pool))
    return Solved("standard", board, answers, bool(pool))


def _pool(answers: Sequence[Answer]) -> tuple[str, ...]:
    return tuple(sorted(answer.word for answer in answers if answer.familiar))


def _laid_out(letters: str, centre: str) -> str:
    """Shuffled, since people type the word that a rack spells, but the same way every time."""
    tiles = "".join(sorted(letters))
    return lay_out(tiles, centre, Dice("custom", tiles, centre))
