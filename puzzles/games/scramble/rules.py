"""The rules of Word Scramble."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum, auto

from lexicon.index import Lexicon
from puzzles.games.scramble import solver
from puzzles.games.scramble.board import (
    FINAL_POINTS,
    LENGTHS,
    Board,
    Scramble,
    SpellingBoard,
    ThemedBoard,
)
from puzzles.kit import (
    CLUE,
    HINT,
    SHOW,
    STEPS,
    WORD,
    BaseReason,
    ClueWord,
    HelpUsed,
    MoveRequest,
    Phrase,
    Play,
    Rank,
    Reason,
    Refusal,
    Result,
    Target,
    WordHistory,
    clues,
    same_tiles,
)

ALL_POINTS = sum(LENGTHS) + FINAL_POINTS
TARGETS = {Rank("Good"): 15, Rank("Very good"): 24, Rank("Great"): 32, Rank("Perfect"): ALL_POINTS}
WINNING_TARGET = Rank("Great")
HINT_COST = 1


class ScrambleReason(BaseReason):
    TILES_LEFT_OVER = Phrase("Use all the tiles")
    WRONG_TILES = Phrase("Does not match the tiles")
    ALREADY_SOLVED = Phrase("You have done that scramble")
    ANOTHER_WORD = Phrase("Good word, but try another")
    NOT_QUITE = Phrase("Not quite. Try again")


class ScrambleStage(StrEnum):
    LOCKED = auto()
    OPEN = auto()
    SOLVED = auto()
    SHOWN = auto()
    # Reviewers have left it no word that may be shown, so it hands on its letters unasked.
    WITHDRAWN = auto()


@dataclass(frozen=True)
class ScrambleState:
    """How one scramble stands in a round."""

    place: int
    scramble: Scramble
    stage: ScrambleStage
    # Its number is the place. It may have been shown, even if another round then solved it.
    steps: ClueWord
    # What letters spell, and revealing gives. Empty if there is no such word.
    answer: str
    solution: Play | None

    @property
    def is_open(self) -> bool:
        return self.stage is ScrambleStage.OPEN

    @property
    def is_done(self) -> bool:
        return self.stage not in (ScrambleStage.LOCKED, ScrambleStage.OPEN)

    @property
    def worth(self) -> int:
        return 0 if self.steps.is_revealed else self.scramble.points - HINT_COST * self.steps.hints

    @property
    def help_used(self) -> HelpUsed:
        return HelpUsed.of([self.steps])

    @property
    def history(self) -> WordHistory:
        entered = self.solution.word if self.solution else ""
        return WordHistory(
            clued=self.steps.is_clued,
            hints=self.steps.hints,
            shown=self.steps.is_revealed,
            stand_in="" if entered == self.scramble.word else entered,
            locked=self.stage is ScrambleStage.LOCKED,
        )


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


def scramble_states(board: Board, plays: Sequence[Play], lexicon: Lexicon) -> list[ScrambleState]:
    places = [place_of(board, play) for play in plays]
    found: list[ScrambleState] = []
    for place, scramble in enumerate(board.scrambles):
        own = [play for play, at in zip(plays, places, strict=True) if at == place]
        kinds = Counter(play.kind for play in own)
        answer = answer_to(scramble, lexicon)
        if kinds[WORD]:
            stage = ScrambleStage.SOLVED
        elif not answer:
            stage = ScrambleStage.WITHDRAWN
        elif kinds[SHOW]:
            stage = ScrambleStage.SHOWN
        elif scramble is board.final and not all(each.is_done for each in found):
            stage = ScrambleStage.LOCKED
        else:
            stage = ScrambleStage.OPEN
        solution = next((play for play in own if play.kind == WORD), None)
        steps = ClueWord(
            place,
            answer or scramble.word,
            is_found=solution is not None,
            is_clued=CLUE in kinds,
            hints=kinds[HINT],
            is_shown=SHOW in kinds,
            free_letters=0,
            price=HINT_COST,
            tiles=scramble.tiles,
            riddle=_riddle(board, answer),
        )
        found.append(ScrambleState(place, scramble, stage, steps, answer, solution))
    return found


def _riddle(board: Board, answer: str) -> str:
    is_final = board.final is not None and answer == board.final.word
    return board.riddle if is_final and isinstance(board, ThemedBoard) else ""


def clue_words(board: Board, plays: Sequence[Play], lexicon: Lexicon) -> list[ClueWord]:
    hidden = (ScrambleStage.LOCKED, ScrambleStage.WITHDRAWN)
    return [
        each.steps for each in scramble_states(board, plays, lexicon) if each.stage not in hidden
    ]


def judge(board: Board, plays: Sequence[Play], move: MoveRequest, lexicon: Lexicon) -> Play | None:
    # A locked final takes no part, or a refusal could tell of its letters.
    seen = [
        each
        for each in scramble_states(board, plays, lexicon)
        if each.stage is not ScrambleStage.LOCKED
    ]
    if move.kind == WORD:
        return _judge_word(board, _completed(move, seen), seen, lexicon)
    if move.kind not in STEPS:
        raise Refusal(Reason.UNKNOWN_MOVE)
    step = clues.judge_step(clue_words(board, plays, lexicon), move)
    # A letter is paid for out of its own word, when that is solved.
    return step._replace(points=0) if step else None


def _completed(move: MoveRequest, seen: Sequence[ScrambleState]) -> str:
    """The word, after the letters that hints have placed if only the rest was entered."""
    # The rest of one word may be the whole of another. Then the word in hand decides.
    is_whole = any(each.is_open and same_tiles(each.scramble.tiles, move.word) for each in seen)
    for each in sorted(seen, key=lambda each: each.steps.at != move.at):
        word = each.answer[: each.steps.hints] + move.word
        fits = each.is_open and same_tiles(each.scramble.tiles, word)
        if fits and (not is_whole or (each.steps.at == move.at and word == each.answer)):
            return word
    return move.word


def _judge_word(board: Board, word: str, seen: Sequence[ScrambleState], lexicon: Lexicon) -> Play:
    scramble_state = next((each for each in seen if same_tiles(each.scramble.tiles, word)), None)
    if scramble_state is None:
        raise Refusal(_misfit(word, [each.scramble.tiles for each in seen if each.is_open]), word)
    if scramble_state.solution and scramble_state.solution.word == word:
        raise Refusal(Reason.ALREADY_FOUND, word)
    if scramble_state.stage in (ScrambleStage.SOLVED, ScrambleStage.SHOWN):
        raise Refusal(ScrambleReason.ALREADY_SOLVED, word)
    if not lexicon.accepts(word):
        for_a_child = isinstance(board, SpellingBoard)
        raise Refusal(ScrambleReason.NOT_QUITE if for_a_child else Reason.NOT_A_WORD, word)
    # Once reviewers have withdrawn the author's word, any other will do.
    is_asked_for = board.is_authored and scramble_state.answer == scramble_state.scramble.word
    if is_asked_for and word != scramble_state.answer:
        raise Refusal(ScrambleReason.ANOTHER_WORD, word)
    if scramble_state.steps.is_revealed:
        return Play(SHOW, word, trail=(scramble_state.place,))
    return Play(WORD, word, scramble_state.worth)


def _misfit(word: str, racks: Sequence[str]) -> BaseReason:
    if any(Counter(word) <= Counter(tiles) for tiles in racks):
        return ScrambleReason.TILES_LEFT_OVER
    on_board = set(word) <= set("".join(racks))
    return ScrambleReason.WRONG_TILES if on_board else Reason.NOT_ON_BOARD


def can_be_won(board: Board, plays: Sequence[Play], lexicon: Lexicon) -> bool:
    so_far = result(board, plays, lexicon)
    left = sum(each.worth for each in scramble_states(board, plays, lexicon) if not each.is_done)
    return so_far.progress + left >= so_far.goal.needs


def result(board: Board, plays: Sequence[Play], lexicon: Lexicon) -> Result:
    every = scramble_states(board, plays, lexicon)
    on_offer = sum(
        each.scramble.points for each in every if each.stage is not ScrambleStage.WITHDRAWN
    )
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
        help_used=HelpUsed.of([each.steps for each in every]),
    )
