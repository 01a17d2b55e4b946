"""A round as it stands at one moment, worked out from its moves."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime
from functools import cached_property
from typing import NamedTuple

from lexicon.index import Lexicon
from lexicon.words import Status
from puzzles.core.models import Move, Puzzle, Round
from puzzles.core.move_queries import load_history
from puzzles.kit import BONUS, END, START, WORD, Answer, ClueWord, Play, Result
from puzzles.kit.moves import flair_label

# The phases of a round.
READY = "ready"
PLAYING = "playing"
OVER = "over"

# A round's moves by their keys, in the order played.
History = dict[str, Play]
# In a shared history, this begins the key of another player's move. No page may send it.
TEAMMATE = "*"


class Found(NamedTuple):
    word: str
    points: int
    flair: str
    overtime: bool
    # A censored word keeps its points, but is not shown.
    hidden: bool

    @property
    def remark(self) -> str:
        return flair_label(self.flair)


class FoundCount(NamedTuple):
    """How many of a board's familiar words a player found in time, and how many others."""

    found: int
    total: int
    others: int


def history_at(puzzle: Puzzle, round_: Round | None) -> History:
    """A round's own moves, or everyone's if the puzzle's kind shares them."""
    if not puzzle.policy.shares_moves:
        return load_history(round_)
    moves = Move.objects.filter(round__puzzle=puzzle).order_by("pk")
    return {
        (key if round_ and by == round_.pk else f"{TEAMMATE}{by} {key}"): stored_play(*fields)
        for by, key, *fields in moves.values_list("round", "key", *Play._fields)
    }


def stored_play(kind: str, word: str, points: int, trail: list[int], overtime: bool) -> Play:
    return Play(kind, word, points, tuple(trail), overtime)


def game_plays(history: History) -> list[Play]:
    return [play for play in history.values() if play.kind not in (START, END)]


@dataclass(frozen=True)
class RoundState:
    puzzle: Puzzle
    attempt: int
    # None until the player's first move.
    round: Round | None
    history: History
    lexicon: Lexicon
    now: datetime

    @property
    def version(self) -> int:
        return len(self.history)

    @property
    def round_name(self) -> str:
        """Lets a page notice that a reply is about another round than the one it shows."""
        return str(self.round.pk) if self.round else ""

    @property
    def is_timed(self) -> bool:
        if self.round:
            return self.round.deadline is not None
        return self.puzzle.policy.deadline(self.puzzle, self.now) is not None

    @property
    def phase(self) -> str:
        if self.round is None:
            return READY if self.puzzle.policy.waits_for_start or self.is_timed else PLAYING
        return OVER if self.round.is_over(self.now) else PLAYING

    @property
    def milliseconds_left(self) -> int | None:
        if self.round is None or self.round.deadline is None:
            return None
        return max(0, int((self.round.deadline - self.now).total_seconds() * 1000))

    @property
    def seconds_left(self) -> int:
        return (self.milliseconds_left or 0) // 1000

    @cached_property
    def plays(self) -> list[Play]:
        """The game's own moves that were made in time."""
        return [play for play in game_plays(self.history) if not play.overtime]

    @cached_property
    def struck(self) -> list[Play]:
        """Words that were accepted, and that the puzzle's kind took away at the end."""
        if self.phase != OVER:
            return []
        words = self.puzzle.policy.struck_words(self.puzzle, self.now)
        return [play for play in self.plays if play.kind == WORD and play.word in words]

    @property
    def struck_found(self) -> list[Found]:
        return self._as_found(self.struck)

    @cached_property
    def result(self) -> Result:
        plays = [play for play in self.plays if play not in self.struck]
        return self.puzzle.game.result(self.puzzle.board, plays, self.lexicon)

    @property
    def won(self) -> bool:
        return self.round is not None and self.puzzle.policy.is_won(self.round, self.now)

    @property
    def reaches_win(self) -> bool:
        """Whether the moves earn a win, which the round's row may not have recorded yet."""
        return self.result.won and self.puzzle.policy.won_by_target

    @cached_property
    def win_is_lost(self) -> bool:
        """Whether help has put the win out of reach."""
        return bool(self.result.help_used) and self.loses_win_after()

    def loses_win_after(self, *steps: Play) -> bool:
        puzzle = self.puzzle
        if self.result.won or not puzzle.policy.won_by_target or self.won:
            return False
        return not puzzle.game.can_be_won(puzzle.board, [*self.plays, *steps], self.lexicon)

    @property
    def is_at_dead_end(self) -> bool:
        """Whether the round is short of its goal, with every word found or revealed."""
        if not self.result.help_used.revealed or self.result.won:
            return False
        return not any(each.is_open for each in self.clue_words)

    @cached_property
    def details(self) -> object:
        return self.puzzle.game.details(self.puzzle.board, self.plays, self.lexicon)

    @cached_property
    def words(self) -> list[Play]:
        extra = (play for play in self.history.values() if play.overtime and play.kind == WORD)
        return [*self.result.words, *extra]

    @property
    def found(self) -> list[Found]:
        return self._as_found(self.words)

    @property
    def late_words(self) -> list[str]:
        late = self.round.late_words.split() if self.round else []
        return [w for w in late if self.lexicon.accepts(w) and not self.lexicon.is_censored(w)]

    @property
    def late_spellings(self) -> list[str]:
        return list(map(self.lexicon.spelt, self.late_words))

    def found_since(self, version: int) -> list[Found] | None:
        """The words to add to a page that shows this version, or None if it needs them all anew."""
        newer = list(self.history.values())[version:]
        if version > self.version or any(play.kind != WORD for play in newer):
            return None
        return self._as_found(newer)

    def flair(self, word: str) -> str:
        """The game's flair, except that a word is called rare only if it is."""
        if word in self.lexicon.unlistable:
            return ""
        flair = self.puzzle.game.flair(self.puzzle.board, word)
        if flair == BONUS and not (self.lexicon.is_listable(word) and self.lexicon.is_rare(word)):
            return ""
        return flair

    def _as_found(self, plays: Iterable[Play]) -> list[Found]:
        return [
            Found(
                word=play.word,
                points=play.points,
                flair=self.flair(play.word),
                overtime=play.overtime,
                hidden=self.lexicon.is_censored(play.word) or play.word in self._unfit_to_share,
            )
            for play in plays
        ]

    @cached_property
    def _unfit_to_share(self) -> set[str]:
        """Teammates' words that a game may show only to whoever entered them."""
        if not self.puzzle.policy.shares_moves:
            return set()
        theirs = (play.word for key, play in self.history.items() if key.startswith(TEAMMATE))
        return {word for word in theirs if not self.lexicon.is_listable(word)}

    @cached_property
    def first_try_is_open(self) -> bool:
        """Whether this is a replay whose first try is unfinished, which a login can cause."""
        if self.attempt == 1 or self.round is None:
            return False
        first = self.puzzle.rounds.filter(player=self.round.player_id, attempt=1)
        return first.exclude(closes_at__lte=self.now).exists()

    @property
    def allows_hints(self) -> bool:
        return self.puzzle.policy.allows_hints and not self.first_try_is_open

    @property
    def offers_clues(self) -> bool:
        return self.puzzle.game.has_clues(self.puzzle.board) and self.allows_hints

    @cached_property
    def clue_words(self) -> list[ClueWord]:
        return self.puzzle.game.clue_words(self.puzzle.board, self.plays, self.lexicon)

    @cached_property
    def answers_are_withheld(self) -> bool:
        """Whether they would help in another round: the player's first try, or a daily."""
        if self.first_try_is_open:
            return True
        return self.phase == OVER and self.puzzle.is_kept_for_daily(self.now)

    @cached_property
    def answers_are_open(self) -> bool:
        puzzle = self.puzzle
        if self.answers_are_withheld:
            return False
        return bool(self.round and puzzle.policy.answers_are_open(puzzle, self.round, self.now))

    @cached_property
    def answers(self) -> list[Answer]:
        """Empty until they are open, so that no template can give them away."""
        if not self.answers_are_open:
            return []
        return self.puzzle.game.answers(self.puzzle.board, self.lexicon)

    @cached_property
    def familiar_answers(self) -> list[Answer]:
        """Those that a player could be expected to find, and that are fit to teach."""
        lexicon = self.lexicon
        return [
            answer
            for answer in self.answers
            if answer.familiar
            and answer.word not in lexicon.regional
            and lexicon.status(answer.word) is not Status.SENSITIVE
        ]

    @property
    def headline_words(self) -> list[str]:
        """The familiar answers that use every letter of the board."""
        return [a.word for a in self.familiar_answers if self._is_starred(a.word)]

    @property
    def has_starred_answer(self) -> bool:
        return any(self._is_starred(answer.word) for answer in self.answers)

    def _is_starred(self, word: str) -> bool:
        return self.puzzle.game.flair(self.puzzle.board, word) not in ("", BONUS)

    @cached_property
    def missed(self) -> list[Answer]:
        found = {*(play.word for play in [*self.words, *self.struck]), *self.late_words}
        answers = self.puzzle.game.missed(self.puzzle.board, self.plays, self.answers)
        return [answer for answer in answers if answer.word not in found]

    @cached_property
    def missed_familiar(self) -> list[Answer]:
        missed = {answer.word for answer in self.missed}
        return [answer for answer in self.familiar_answers if answer.word in missed]

    @property
    def tally(self) -> FoundCount | None:
        """None where no player could find all the answers, or while they are closed."""
        if not (self.puzzle.game.has_fixed_letters and self.familiar_answers):
            return None
        familiar = {answer.word for answer in self.familiar_answers}
        words = [play.word for play in self.result.words]
        others = [word for word in words if word not in familiar]
        return FoundCount(len(words) - len(others), len(familiar), len(others))

    @property
    def bonus_count(self) -> int:
        """Where a win is counted in words, how many of those found do not count towards it."""
        return len(self.result.words) - self.result.progress
