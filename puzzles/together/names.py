"""Decides, each time a name is shown, whether it may be."""

from collections.abc import Iterable
from datetime import UTC, date, datetime, time
from functools import cached_property

from django.db.models import Exists, OuterRef, Q
from django.utils import timezone
from django.utils.translation import gettext as _

from lexicon.index import Lexicon, per_lexicon
from lexicon.live import current_lexicon
from lexicon.names import holds_blocked_word, readings
from lexicon.overlay import with_own_words
from puzzles.accounts.models import Player
from puzzles.accounts.visitors import Visitor
from puzzles.core.models import Puzzle, Round
from puzzles.core.streaks import ONE_DAY
from puzzles.core.zones import FURTHEST_AHEAD
from puzzles.kit import BONUS, Phrase

HIDDEN = Phrase("Name hidden")
# A shorter word turns up in names by chance.
SHORTEST_SPOILER = 6
MAX_REMEMBERED = 256
MAX_NAMES_REMEMBERED = 4096


def unless_blocked(name: str, lexicon: Lexicon) -> str:
    """A name that was let in is hidden if reviewers have since blocked a word in it."""
    checked = _checked(lexicon)
    if (blocked := checked.get(name)) is None:
        if len(checked) >= MAX_NAMES_REMEMBERED:
            checked.clear()
        blocked = checked[name] = holds_blocked_word(name, lexicon)
    return str(HIDDEN) if blocked else name


@per_lexicon
def _checked(lexicon: Lexicon) -> dict[str, bool]:
    """A table shows the same hundred names to all, and a room several times a second."""
    return {}


class NameScreen:
    """Shows names to one visitor. One that holds a blocked word is hidden everywhere."""

    def __init__(self, visitor: Visitor, day: date | None = None) -> None:
        self.visitor = visitor
        self.day = day
        self.lexicon = current_lexicon()

    def unless_blocked(self, name: str) -> str:
        return unless_blocked(name, self.lexicon)

    def name(self, name: str, chosen_at: datetime, *, own: bool = False) -> str:
        """For the public leaderboard, where a stranger's name could also spoil a daily.

        A spoiler is hidden rather than refused, because a refusal would confirm the answer.
        """
        return HIDDEN if not own and self._spoils(name, chosen_at) else self.unless_blocked(name)

    def player(self, player: Player) -> str:
        if player.user is None:
            return _("Guest")
        # Some people sign up with their email address as a username.
        return self.unless_blocked(player.user.username.partition("@")[0] or player.user.username)

    def _spoils(self, name: str, chosen_at: datetime) -> bool:
        # A name older than the daily is a coincidence, and to hide it would be the giveaway.
        known = [daily for day, daily in self._unfinished if chosen_at >= _first_moment(day)]
        spelled = " ".join(readings(name, self.lexicon.language)) if known else ""
        return any(word in spelled for daily in known for word in _spoilers(daily, self.lexicon))

    @cached_property
    def _viewer(self) -> Player | None:
        return self.visitor.player

    @cached_property
    def _unfinished(self) -> list[tuple[date, Puzzle]]:
        """The dailies around the visitor's date whose answers they have not been shown."""
        today = self.visitor.today
        dates = Q(date__range=(today - ONE_DAY, today + ONE_DAY)) | Q(date=self.day or today)
        ended = Round.objects.filter(
            puzzle=OuterRef("pk"),
            player_id=self._viewer.pk if self._viewer else 0,
            closes_at__lte=timezone.now(),
        )
        dailies = Puzzle.objects.filter(dates, ~Exists(ended))
        return [(daily.date, daily) for daily in dailies if daily.date]


def _first_moment(day: date) -> datetime:
    return datetime.combine(day, time(), UTC) - FURTHEST_AHEAD


def _spoilers(daily: Puzzle, lexicon: Lexicon) -> Iterable[str]:
    """The headline answers: those that the game finds special, such as a pangram."""
    solved = _solved(lexicon)
    if (words := solved.get(daily.key)) is None:
        if len(solved) >= MAX_REMEMBERED:
            solved.clear()
        game, board = daily.game, daily.board
        words = solved[daily.key] = [
            answer.word
            for answer in game.answers(board, with_own_words(lexicon, daily.own_words))
            if len(answer.word) >= SHORTEST_SPOILER
            and game.flair(board, answer.word) not in ("", BONUS)
        ]
    return words


@per_lexicon
def _solved(lexicon: Lexicon) -> dict[object, list[str]]:
    return {}
