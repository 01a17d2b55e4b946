"""The rules of Word Scramble."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum, auto

from lexicon.index import Lexicon
from puzzles.games.scramble import solver
from puzzles.games.scramble.board import FINAL_POINTS, LENGTHS, Board, Scramble
from puzzles.kit import (
    WORD,
    BaseReason,
    MoveRequest,
    Phrase,
    Play,
    Rank,
    Reason,
    Refusal,
    Result,
    Target,
    same_tiles,
)

ALL_POINTS = sum(LENGTHS) + FINAL_POINTS
TARGETS = {Rank("Good"): 15, Rank("Very good"): 24, Rank("Great"): 32, Rank("Perfect"): ALL_POINTS}
WINNING_TARGET = Rank("Great")
HINT_COST = 1

# A play of these kinds holds its scramble's place as its trail.
HINT = "hint"
SHOW = "show"


class ScrambleReason(BaseReason):
    TILES_LEFT_OVER = Phrase("Use all the tiles")
    WRONG_TILES = Phrase("Does not match the tiles")
    ALREADY_SOLVED = Phrase("You have done that scramble")


class Stage(StrEnum):
    LOCKED = auto()
    OPEN = auto()
    SOLVED = auto()
    SHOWN = auto()
    # Reviewers have left it no word that may be shown, so it hands on its letters unasked.
    WITHDRAWN = auto()


@dataclass(frozen=True)
class Standing:
    """How one scramble stands in a round."""

    place: int
    scramble: Scramble
    stage: Stage
    hints: int
    # What hints spell, and Show me gives. Empty if there is no such word.
    answer: str
    solution: Play | None

    @property
    def is_open(self) -> bool:
        return self.stage is Stage.OPEN

    @property
    def is_done(self) -> bool:
        return self.stage not in (Stage.LOCKED, Stage.OPEN)

    @property
    def worth(self) -> int:
        return self.scramble.points - HINT_COST * self.hints

    @property
    def at(self) -> str:
        """What a page sends to name this scramble, and the hints that the player has seen."""
        return f"{self.place}:{self.hints}"


def answer_to(scramble: Scramble, lexicon: Lexicon) -> str:
    """The dealt word, or another of its tiles if reviewers have withdrawn it since."""
    if lexicon.is_askable(scramble.word):
        return scramble.word
    others = (answer.word for answer in solver.solve(scramble.tiles, lexicon))
    return next(filter(lexicon.is_askable, others), "")


def place_of(board: Board, play: Play) -> int:
    """No two scrambles of a board have the same tiles, so a word belongs to one."""
    if play.kind != WORD:
        return play.trail[0]
    return next(n for n, each in enumerate(board.scrambles) if same_tiles(each.tiles, play.word))


def standings(board: Board, plays: Sequence[Play], lexicon: Lexicon) -> list[Standing]:
    places = [place_of(board, play) for play in plays]
    found: list[Standing] = []
    for place, scramble in enumerate(board.scrambles):
        own = [play for play, at in zip(plays, places, strict=True) if at == place]
        kinds = Counter(play.kind for play in own)
        answer = answer_to(scramble, lexicon)
        if kinds[WORD]:
            stage = Stage.SOLVED
        elif not answer:
            stage = Stage.WITHDRAWN
        elif kinds[SHOW]:
            stage = Stage.SHOWN
        elif scramble is board.final and not all(each.is_done for each in found):
            stage = Stage.LOCKED
        else:
            stage = Stage.OPEN
        solution = next((play for play in own if play.kind == WORD), None)
        found.append(Standing(place, scramble, stage, kinds[HINT], answer, solution))
    return found


def judge(board: Board, plays: Sequence[Play], move: MoveRequest, lexicon: Lexicon) -> Play | None:
    # A locked final takes no part, or a refusal could tell of its letters.
    seen = [each for each in standings(board, plays, lexicon) if each.stage is not Stage.LOCKED]
    if move.kind == WORD:
        return _judge_word(move.word, seen, lexicon)
    if move.kind not in (HINT, SHOW):
        raise Refusal(Reason.UNKNOWN_MOVE)
    place, _, hints_seen = move.at.partition(":")
    standing = next((each for each in seen if str(each.place) == place), None)
    if standing is None:
        raise Refusal(Reason.STALE_POSITION)
    if not standing.is_open:
        return None
    if move.kind == SHOW:
        return Play(SHOW, trail=(standing.place,))
    return _judge_hint(standing, hints_seen)


def _judge_word(word: str, seen: Sequence[Standing], lexicon: Lexicon) -> Play:
    standing = next((each for each in seen if same_tiles(each.scramble.tiles, word)), None)
    if standing is None:
        raise Refusal(_misfit(word, [each.scramble.tiles for each in seen if each.is_open]), word)
    if standing.solution and standing.solution.word == word:
        raise Refusal(Reason.ALREADY_FOUND, word)
    if standing.stage in (Stage.SOLVED, Stage.SHOWN):
        raise Refusal(ScrambleReason.ALREADY_SOLVED, word)
    if not lexicon.accepts(word):
        raise Refusal(Reason.NOT_A_WORD, word)
    return Play(WORD, word, standing.worth)


def _misfit(word: str, racks: Sequence[str]) -> BaseReason:
    if any(Counter(word) <= Counter(tiles) for tiles in racks):
        return ScrambleReason.TILES_LEFT_OVER
    on_board = set(word) <= set("".join(racks))
    return ScrambleReason.WRONG_TILES if on_board else Reason.NOT_ON_BOARD


def _judge_hint(standing: Standing, hints_seen: str) -> Play | None:
    """A hint is asked for by its number, so a double tap buys one. Its word pays for it."""
    if hints_seen in map(str, range(standing.hints)):
        return None
    if standing.hints >= standing.scramble.max_hints:
        raise Refusal(Reason.NO_HINT_LEFT)
    if hints_seen != str(standing.hints):
        raise Refusal(Reason.STALE_POSITION)
    return Play(HINT, trail=(standing.place,))


def result(board: Board, plays: Sequence[Play], lexicon: Lexicon) -> Result:
    every = standings(board, plays, lexicon)
    on_offer = sum(each.scramble.points for each in every if each.stage is not Stage.WITHDRAWN)
    targets = {
        name: Target(name, max(1, needs * on_offer // ALL_POINTS))
        for name, needs in TARGETS.items()
    }
    score = sum(play.points for play in plays)
    return Result(
        score=score,
        words=[play for play in plays if play.kind == WORD],
        unit="point",
        progress=score,
        targets=list(targets.values()),
        goal=targets[WINNING_TARGET],
        finished=all(each.is_done for each in every),
    )
