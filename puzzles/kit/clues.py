"""Help with a word that a player is stuck on: a clue, then a letter at a time, then the word."""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import lru_cache
from hashlib import sha256
from typing import NamedTuple, Self

from puzzles.kit.moves import WORD, MoveRequest, Play
from puzzles.kit.refusals import Reason, Refusal
from puzzles.kit.text import ngettext

# The steps. Each is a play that holds its word's number as its trail, and not the word.
CLUE = "clue"
HINT = "hint"
SHOW = "show"
STEPS = frozenset({CLUE, HINT, SHOW})


class ClueWord(NamedTuple):
    """One answer, and how far a round has gone with it."""

    # Names it to the page, and tells nothing of its spelling.
    number: int
    word: str
    is_found: bool = False
    is_clued: bool = False
    # How many letters were asked for, after those that are there from the start.
    hints: int = 0
    is_shown: bool = False
    free_letters: int = 1
    # What its next letter costs, in points.
    price: int = 0
    # The tiles that it is to be made from, if it has its own.
    tiles: str = ""
    # A clue that the board gives to everyone, so that it is no help to own up to.
    riddle: str = ""

    @property
    def is_open(self) -> bool:
        return not (self.is_found or self.is_shown)

    @property
    def known(self) -> str:
        """All that the player may see of it."""
        return self.word if self.is_shown else self.word[: self.free_letters + self.hints]

    @property
    def length(self) -> int:
        return len(self.word)

    @property
    def pattern(self) -> list[str]:
        """Its known letters, and an empty string for each of the rest."""
        return [*self.known, *[""] * (self.length - len(self.known))]

    @property
    def is_revealed(self) -> bool:
        """With more than half of its letters given, a word is as good as shown."""
        return self.is_shown or self.free_letters + self.hints > len(self.word) // 2

    @property
    def next_letter_reveals(self) -> bool:
        return self.free_letters + self.hints == len(self.word) // 2

    @property
    def has_letter_left(self) -> bool:
        """The last letter is the word itself."""
        return self.free_letters + self.hints < len(self.word) - 1

    @property
    def letter_cost(self) -> int:
        """Nobody pays for the letters of a word that can no longer score."""
        return 0 if self.is_revealed or self.next_letter_reveals else self.price

    @property
    def at(self) -> str:
        """What a page sends to name the word, and how many letters it has asked for."""
        return f"{self.number}:{self.hints}"


class HelpUsed(NamedTuple):
    """What help a round had. It is false if there was none."""

    clues: int = 0
    letters: int = 0
    revealed: int = 0

    @classmethod
    def of(cls, words: Sequence[ClueWord]) -> Self:
        return cls(
            clues=sum(each.is_clued for each in words),
            letters=sum(each.hints for each in words),
            revealed=sum(each.is_revealed for each in words),
        )

    def __bool__(self) -> bool:
        return any(self)

    def __str__(self) -> str:
        """Such as "2 clues, 1 word revealed"."""
        texts = (
            ngettext("%(count)s clue", "%(count)s clues", self.clues),
            ngettext("%(count)s letter shown", "%(count)s letters shown", self.letters),
            ngettext("%(count)s word revealed", "%(count)s words revealed", self.revealed),
        )
        return ", ".join(text % {"count": n} for text, n in zip(texts, self, strict=True) if n)


@lru_cache(maxsize=256)
def in_secret_order(words: tuple[str, ...]) -> tuple[str, ...]:
    """A fixed order that only someone who knows all the words could work out."""
    salt = " ".join(sorted(words))
    return tuple(sorted(words, key=lambda word: sha256(f"{word}:{salt}".encode()).digest()))


def number_of(step: Play) -> int:
    # Stored rounds of Word Wheel have hints with no trail, all for the first word.
    return step.trail[0] if step.trail else 0


def words_played(plays: Iterable[Play]) -> list[Play]:
    return [play for play in plays if play.kind == WORD]


def follow_steps(words: Sequence[str], plays: Sequence[Play]) -> list[ClueWord]:
    """How each of a board's words stands. They must come in the same order every time."""
    found = {play.word for play in words_played(plays)}
    steps = Counter((number_of(play), play.kind) for play in plays if play.kind in STEPS)
    return [
        ClueWord(
            number,
            word,
            is_found=word in found,
            is_clued=(number, CLUE) in steps,
            hints=steps.get((number, HINT), 0),
            is_shown=(number, SHOW) in steps,
        )
        for number, word in enumerate(words)
    ]


def forfeited(words: Iterable[ClueWord]) -> set[str]:
    """The words that can no longer score."""
    return {each.word for each in words if each.is_revealed and not each.is_found}


def judge_step(words: Iterable[ClueWord], move: MoveRequest) -> Play | None:
    """A step that was already taken is None, so a double tap or a second device gets no more."""
    number, _, hints_seen = move.at.partition(":")
    word = next((each for each in words if str(each.number) == number), None)
    if word is None:
        raise Refusal(Reason.STALE_POSITION)
    if not word.is_open or (move.kind == CLUE and (word.is_clued or word.riddle)):
        return None
    if move.kind == HINT:
        if hints_seen in map(str, range(word.hints)):
            return None
        if not word.has_letter_left:
            raise Refusal(Reason.NO_HINT_LEFT)
        if hints_seen != str(word.hints):
            raise Refusal(Reason.STALE_POSITION)
        return Play(HINT, points=-word.letter_cost, trail=(word.number,))
    return Play(move.kind, trail=(word.number,))


def unless_revealed(words: Iterable[ClueWord], made: Play) -> Play:
    """The play of a good word. To enter one that was mostly given only shows the rest of it."""
    word = next((each for each in words if each.word == made.word), None)
    if word is None or not word.is_revealed:
        return made
    if word.is_shown:
        raise Refusal(Reason.REVEALED, made.word)
    return Play(SHOW, made.word, trail=(word.number,))


def further_steps(plays: Sequence[Play], others: Sequence[Play]) -> list[Play]:
    """The steps that another round took beyond these, so that a joined round owns up to all."""
    taken = Counter((number_of(play), play.kind) for play in plays if play.kind in STEPS)
    further = []
    for step in others:
        if step.kind in STEPS:
            taken[number_of(step), step.kind] -= 1
            if taken[number_of(step), step.kind] < 0:
                further.append(step)
    return further
