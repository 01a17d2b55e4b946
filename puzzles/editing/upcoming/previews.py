"""What the desk says of a board: its facts, and anything that an editor should look at twice."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date
from functools import cached_property
from typing import Any, NamedTuple

from django.contrib.auth.models import User
from django.utils.safestring import mark_safe
from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from lexicon.index import Lexicon, per_lexicon
from lexicon.lines import runs
from lexicon.live import current_lexicon
from lexicon.words import FAMILY, Status
from puzzles.core.dealing import FEATURED_ONCE_WITHIN, NO_REPEAT_WITHIN, NONE_ALIKE_WITHIN
from puzzles.core.models import Puzzle
from puzzles.editing.upcoming.dailies import dailies_for
from puzzles.editing.upcoming.drafts import full_board
from puzzles.kit import Game, counted
from puzzles.kit.dailies import WEEKDAY_LABELS
from puzzles.web.formats import date_as

# On the Zipf scale. Most grids can spell some sensitive word, and a warning on most is ignored.
COMMON_FREQUENCY = 4.0
# Django refuses a form of over 1,000 fields, and a rich grid has more words than that.
MAX_TICKS = 950


class OtherDaily(NamedTuple):
    day: date
    series_name: str
    fingerprint: str
    featured: list[str]
    # Whether its date can be named, without telling the editor an answer that she could rank with.
    is_known: bool

    @property
    def name(self) -> str:
        if not self.is_known:
            return _("a daily that you have not seen")
        return _("the daily of %(date)s") % {"date": date_as(self.day, "short")}


def dailies_around(
    game: Game[Any], first: date, last: date, editor: User, today: date
) -> list[OtherDaily]:
    """All that a daily between these dates could repeat."""
    span = (first - NO_REPEAT_WITHIN, last + NO_REPEAT_WITHIN)
    dailies = dailies_for(editor).filter(slug=game.slug, date__range=span).order_by("date")
    rows = dailies.values_list("date", "series_name", "fingerprint", "stored_board", "is_seen")
    return [
        OtherDaily(day, name, fingerprint, game.featured(game.load(stored)), seen or day < today)
        for day, name, fingerprint, stored, seen in rows
    ]


class CountedWord(NamedTuple):
    played: str
    spelt: str
    status: Status | None
    is_ticked: bool


@dataclass(frozen=True)
class DailyPreview:
    """A daily, or a candidate for one, as it would stand on a date."""

    puzzle: Puzzle
    day: date
    others: list[OtherDaily]

    @cached_property
    def lexicon(self) -> Lexicon:
        return self.puzzle.lexicon

    @property
    def drawing(self) -> str:
        """Empty if the game has none."""
        puzzle = self.puzzle
        drawing = puzzle.game.draw(puzzle.board, self.lexicon, solved=False)
        # The drawing has escaped its text.
        return mark_safe(drawing.as_svg(self.letters)) if drawing else ""

    @property
    def letters(self) -> str:
        return self.puzzle.fingerprint.upper()

    @cached_property
    def counted_words(self) -> list[str]:
        return self.puzzle.game.counted_words(self.puzzle.board, self.lexicon)

    @property
    def featured(self) -> list[str]:
        """As they are spelt. A board that is built round no word is known by its longest."""
        puzzle = self.puzzle
        words = puzzle.game.featured(puzzle.board) or sorted(self.counted_words, key=len)[-1:]
        return [self.lexicon.spelt(word) for word in words if not self.lexicon.is_censored(word)]

    @property
    def theme(self) -> str:
        return str(self.puzzle.game.describe(self.puzzle.board).get("theme", ""))

    @property
    def name(self) -> str:
        """What an editor would call it."""
        return self.theme or ", ".join(self.featured).upper() or self.letters

    @property
    def label(self) -> str:
        return pgettext("difficulty", self.puzzle.rating["label"]) if self.puzzle.rating else ""

    @property
    def goal(self) -> str:
        result = self.puzzle.game.result(self.puzzle.board, [], self.lexicon)
        return counted(result.goal.needs, result.unit)

    @cached_property
    def words(self) -> list[CountedWord]:
        """Those that count or were unticked. The rarest come first, since those are in doubt."""
        site, ticked = current_lexicon(), set(self.counted_words)
        every = self.puzzle.game.counted_words(full_board(self.puzzle), self.lexicon)
        return [
            CountedWord(word, self.lexicon.spelt(word), site.status(word), word in ticked)
            for word in sorted(every, key=site.frequency)
        ]

    @property
    def words_to_tick(self) -> list[CountedWord]:
        return self.words[-MAX_TICKS:]

    @cached_property
    def warnings(self) -> list[str]:
        return [*self._repeats(), *self._sensitive(), *self._withdrawn(), *self._off_curve()]

    @property
    def other_sensitive_words(self) -> str:
        """Those that can be spelt, but that few readers will meet. They get no warning."""
        warned_of = self._sensitive_in_line | self._sensitive_and_likely
        return self._named(self._sensitive_to_spell - warned_of)

    def _repeats(self) -> Iterator[str]:
        puzzle, game = self.puzzle, self.puzzle.game
        featured, letters = set(game.featured(puzzle.board)), puzzle.fingerprint
        for other in self.others:
            apart = abs(other.day - self.day)
            if not apart and other.series_name == puzzle.series_name:
                continue
            shared = self._named(featured.intersection(other.featured))
            if other.fingerprint == letters and apart <= NO_REPEAT_WITHIN:
                yield _("Repeat: the same letters as %(daily)s.") % {"daily": other.name}
            elif shared and apart <= FEATURED_ONCE_WITHIN:
                message = _("Near repeat: %(daily)s also features %(words)s.")
                yield message % {"daily": other.name, "words": shared}
            elif apart <= NONE_ALIKE_WITHIN and game.are_alike(
                puzzle.fingerprint, other.fingerprint
            ):
                yield _("Near repeat: nearly the letters of %(daily)s.") % {"daily": other.name}

    def _sensitive(self) -> Iterator[str]:
        if in_line := self._sensitive_in_line:
            yield _("Sensitive, in a straight line: %(words)s.") % {"words": self._named(in_line)}
        if likely := self._sensitive_and_likely - in_line:
            yield _("Sensitive, and can be spelt: %(words)s.") % {"words": self._named(likely)}

    @cached_property
    def _sensitive_in_line(self) -> set[str]:
        lines, site = self.puzzle.game.lines(self.puzzle.board), current_lexicon()
        return {run for run in runs(lines) if is_censored_for_family(run, site)}

    @cached_property
    def _sensitive_to_spell(self) -> set[str]:
        game, board = self.puzzle.game, self.puzzle.board
        if not game.has_fixed_letters:
            return set()
        return {each.word for each in game.answers(board, _sensitive_lexicon(current_lexicon()))}

    @cached_property
    def _sensitive_and_likely(self) -> set[str]:
        """Those that the puzzle asks for, and common ones, which readers will try."""
        puzzle, site = self.puzzle, current_lexicon()
        asked_for = (*puzzle.game.featured(puzzle.board), *puzzle.own_words)
        return {word for word in asked_for if is_censored_for_family(word, site)} | {
            word
            for word in self._sensitive_to_spell
            if site.frequency(word) >= COMMON_FREQUENCY or not site.frequencies
        }

    def _withdrawn(self) -> Iterator[str]:
        """Such a board has lost what it was built round, or a word of its theme."""
        featured = self.puzzle.game.featured(self.puzzle.board)
        if gone := {word for word in featured if not self.lexicon.is_askable(word)}:
            yield _("Featured, but since withdrawn: %(words)s.") % {"words": self._named(gone)}
        if not self.counted_words:
            yield _("None of its words counts any more.")

    def _off_curve(self) -> Iterator[str]:
        label = self.puzzle.rating["label"] if self.puzzle.rating else ""
        usual = WEEKDAY_LABELS[self.day.weekday()]
        if label in WEEKDAY_LABELS and label != usual:
            message = _("Unusual difficulty: %(label)s, on a day that is usually %(usual)s.")
            yield message % {"label": self.label, "usual": str(usual)}

    def _named(self, words: set[str]) -> str:
        return ", ".join(_printable(word, current_lexicon()) for word in sorted(words))


def _printable(word: str, lexicon: Lexicon) -> str:
    """A slur is never spelt out. Its first letter and length let an editor find it."""
    if lexicon.status(word) is Status.BLOCKED:
        return _("a blocked word (%(hint)s)") % {"hint": word[0].upper().ljust(len(word), "•")}
    return lexicon.spelt(word).upper()


def is_censored_for_family(word: str, lexicon: Lexicon) -> bool:
    return lexicon.status(word) in FAMILY.censored


@per_lexicon
def _sensitive_lexicon(lexicon: Lexicon) -> Lexicon:
    """A lexicon of the sensitive words alone, for a game's solver to look for."""
    words = lexicon.words(*FAMILY.censored)
    return Lexicon(dict.fromkeys(words, Status.FAMILIAR), language=lexicon.language)
