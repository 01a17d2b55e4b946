"""The words of a list, and the orders that a list can take."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from typing import Any

from django.utils.translation import gettext as _

from lexicon.live import site_language
from puzzles.kit import BONUS, Answer, Game, Phrase, Trail
from puzzles.kit.moves import flair_label

# The most words that one page lists. A dealt board has fewer, but a player's own may not.
MAX_LISTED = 2000


@dataclass(frozen=True)
class ListedWord:
    word: str
    points: int
    familiar: bool
    trail: Trail = ()
    flair: str = ""
    overtime: bool = False
    hidden: bool = False
    # The share of the day's players who found it, where there is one to show.
    percent: int | None = None
    # True of a word that no target counts and yet is not rare, such as a regional spelling.
    well_known: bool = False

    @property
    def rare(self) -> bool:
        return not (self.familiar or self.well_known)

    @property
    def cells(self) -> str:
        return ",".join(map(str, self.trail))

    @property
    def note(self) -> str:
        worth = _("overtime") if self.overtime else f"+{self.points}"
        return " · ".join(
            filter(None, [worth, flair_label(self.flair), _("rare") if self.rare else ""])
        )


def listed_word(answer: Answer, game: Game[Any], board: object, **more: Any) -> ListedWord:
    flair = game.flair(board, answer.word)
    # A bonus is a rare word, and is marked as that.
    shown = "" if flair == BONUS else flair
    return ListedWord(answer.word, answer.points, answer.familiar, answer.trail, shown, **more)


@dataclass(frozen=True)
class SortOrder:
    name: str
    title: str
    # Ties stay as they came: found words as they were played, and the rest longest first.
    key: Callable[[ListedWord], Any]

    def arrange(self, entries: Iterable[ListedWord]) -> list[ListedWord]:
        return sorted(entries, key=self.key)


PLAYED = SortOrder("played", Phrase("As played"), lambda entry: 0)
LONGEST = SortOrder("longest", Phrase("Longest"), lambda entry: -len(entry.word))
FAMILIAR = SortOrder("familiar", Phrase("Common first"), lambda entry: not entry.familiar)
ALPHABETICAL = SortOrder("alphabetical", "A–Z", lambda entry: site_language().sort_key(entry.word))
POPULAR = SortOrder("popular", Phrase("Most found"), lambda entry: -(entry.percent or 0))


def chosen_order(query: Mapping[str, Any], orders: Iterable[SortOrder]) -> SortOrder | None:
    return next((order for order in orders if order.name == query.get("order")), None)
