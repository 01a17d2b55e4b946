"""Making a board from an author's words: what a game supplies, and what it gives back."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Generic, NamedTuple, TypeVar

from lexicon.index import Lexicon, per_lexicon
from lexicon.names import offending_word
from lexicon.overlay import with_own_words, without_own_words
from puzzles.kit.dice import Dice
from puzzles.kit.list_entries import WORD, as_played
from puzzles.kit.refusals import BadBoard
from puzzles.kit.text import gettext, ngettext

BoardT = TypeVar("BoardT")

# More than this is refused whole. Each game takes fewer, and names the ones it leaves out.
MAX_WORDS_PASTED = 100
# In a word that the lexicon lacks. A grid of one letter has billions of trails to search.
MAX_OF_ONE_LETTER = 4


def by_played_form(words: Iterable[str], lexicon: Lexicon) -> dict[str, str]:
    """Each word as it was first written."""
    written: dict[str, str] = {}
    for word in words:
        if played := as_played(word, lexicon.language):
            written.setdefault(played, word)
    return written


def is_barred(written: str, lexicon: Lexicon) -> bool:
    """Whether it is blocked or obscene, so that no author on any site may use it."""
    return _is_unfit(written, _for_adults(without_own_words(lexicon)))


def is_sensitive(written: str, lexicon: Lexicon) -> bool:
    """Whether only a family site leaves it out, so that its author may put it back."""
    return _is_unfit(written, without_own_words(lexicon)) and not is_barred(written, lexicon)


def _is_unfit(written: str, lexicon: Lexicon) -> bool:
    forms = [as_played(each, lexicon.language) for each in (written, *WORD.findall(written))]
    return any(map(lexicon.is_censored, forms)) or bool(offending_word(written, lexicon))


@per_lexicon
def _for_adults(lexicon: Lexicon) -> Lexicon:
    return Lexicon(
        lexicon.statuses, lexicon.frequencies, regional=lexicon.regional, language=lexicon.language
    )


class LeftOut(NamedTuple):
    word: str
    # A sentence for the author.
    reason: str


class Choice(NamedTuple):
    """One of several boards that the same words can make, such as a wheel for each centre."""

    key: str
    label: str
    # The words that this board would ask for, if they are what the choice changes.
    pool: tuple[str, ...] = ()


class CannotMake(BadBoard):
    """None of the words makes a board. The message says what would."""

    def __init__(self, message: str, left_out: Iterable[LeftOut] = ()) -> None:
        super().__init__(message)
        self.left_out = tuple(left_out)


@dataclass(frozen=True)
class Order:
    """What a maker is asked for. Each word is new, allowed, and of a length that it takes."""

    words: tuple[str, ...]
    final: str
    choice: str
    dice: Dice


@dataclass(frozen=True)
class Made(Generic[BoardT]):
    mode: str
    board: BoardT
    # The author's words that are in the board. Play it with `with_own_words(lexicon, theme)`.
    theme: tuple[str, ...]
    left_out: tuple[LeftOut, ...] = ()
    # The other words that the targets count, which `Maker.without` can take out.
    spare: tuple[str, ...] = ()
    choices: tuple[Choice, ...] = ()
    # The key of the choice that this board is.
    choice: str = ""


class Maker(ABC, Generic[BoardT]):
    """A game sets the limits and writes `build`. Callers use `make`."""

    max_words: int
    lengths: range
    takes_final = False
    # The most words of a spelling list for one puzzle. With 0, teachers are not offered the game.
    spelling_words = 0

    @property
    @abstractmethod
    def guidance(self) -> str:
        """Tells the author what to paste, and the limits."""

    @property
    def limits(self) -> dict[str, int]:
        """For the placeholders of `guidance`."""
        return {"most": self.max_words, "shortest": self.lengths[0], "longest": self.lengths[-1]}

    @property
    def choice_title(self) -> str:
        """The heading over a made board's `choices`, if it has any."""
        return ""

    @abstractmethod
    def build(self, order: Order, lexicon: Lexicon) -> Made[BoardT]:
        """Bound any search by its work, not by the clock. Raises CannotMake."""

    def without(self, board: BoardT, words: Collection[str], lexicon: Lexicon) -> BoardT:
        """The board with its targets set as if it lacked these spare words. They still score."""
        return board

    def for_spelling(self, board: BoardT) -> BoardT:
        """A made board as pupils play it: it takes only its own words, and ends with the last."""
        return board

    def make(
        self,
        words: Sequence[str],
        lexicon: Lexicon,
        attempt: int = 0,
        choice: str = "",
        final: str = "",
        put_back: Collection[str] = (),
    ) -> Made[BoardT]:
        """The same arguments make the same board. Each word is in its `theme` or `left_out`.

        Words are given as written, and come back as played, as those in `put_back` are.
        """
        if len(words) > MAX_WORDS_PASTED:
            message = gettext("That is %(count)s words. Paste no more than %(most)s.")
            raise CannotMake(message % {"count": len(words), "most": MAX_WORDS_PASTED})
        final = self._read_final(final, lexicon, put_back)
        usable, left_out = self._screen(words, final, lexicon, put_back)
        if not usable:
            raise CannotMake(self.guidance, left_out)
        order = Order(usable, final, choice, Dice("make", attempt, *usable))
        lexicon = with_own_words(lexicon, filter(None, (*usable, final)), put_back=put_back)
        try:
            made = self.build(order, lexicon)
        except CannotMake as error:
            raise CannotMake(str(error), (*left_out, *error.left_out)) from None
        return replace(made, left_out=(*left_out, *made.left_out))

    def _read_final(self, typed: str, lexicon: Lexicon, put_back: Collection[str]) -> str:
        if not (final := as_played(typed, lexicon.language)):
            return ""
        if not self.takes_final:
            raise CannotMake(gettext("This game has no final word."))
        if reason := self.fault(typed, lexicon, put_back):
            raise CannotMake(gettext("Choose another final word."), [LeftOut(final, reason)])
        return final

    def _screen(
        self, typed: Sequence[str], final: str, lexicon: Lexicon, put_back: Collection[str]
    ) -> tuple[tuple[str, ...], list[LeftOut]]:
        usable: list[str] = []
        left_out = []
        for word, written in by_played_form(typed, lexicon).items():
            if word == final:
                continue
            if reason := self.fault(written, lexicon, put_back):
                left_out.append(LeftOut(word, reason))
            elif len(usable) == self.max_words:
                reason = gettext("This game takes up to %(most)s words.")
                left_out.append(LeftOut(word, reason % {"most": self.max_words}))
            else:
                usable.append(word)
        return tuple(usable), left_out

    def fault(self, written: str, lexicon: Lexicon, put_back: Collection[str] = ()) -> str:
        """Why no board can hold the word, as far as is known without making one. Else empty."""
        word = as_played(written, lexicon.language)
        if is_barred(written, lexicon):
            return gettext("This word is not allowed on this site.")
        if word not in put_back and is_sensitive(written, lexicon):
            return gettext(
                "A family site leaves out a word that can hurt, or has an adult sense, "
                "unless you put it back."
            )
        if stray := next((char for char in word if not lexicon.language.is_word(char)), ""):
            reason = gettext("There is no tile for “%(mark)s”. Write the word without it.")
            return reason % {"mark": stray}
        if len(word) < (fewest := self.lengths[0]):
            return ngettext(
                "It is too short. A word needs at least %(count)s letter.",
                "It is too short. A word needs at least %(count)s letters.",
                fewest,
            ) % {"count": fewest}
        if len(word) > (most := self.lengths[-1]):
            return ngettext(
                "It is too long. A word can have up to %(count)s letter.",
                "It is too long. A word can have up to %(count)s letters.",
                most,
            ) % {"count": most}
        if max(map(word.count, word)) > MAX_OF_ONE_LETTER and not lexicon.accepts(word):
            return gettext("It uses one letter too many times to be a word.")
        return ""
