"""Which boards, and which names, would give a visitor answers that they may not have yet."""

from collections.abc import Container, Iterator
from datetime import UTC, date, datetime, time, timedelta
from functools import cached_property
from typing import Any
from uuid import UUID

from django.db.models import Exists, OuterRef, Q, QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _

from lexicon.index import Lexicon, lru_per_lexicon
from lexicon.live import current_lexicon, site_language
from lexicon.models import public_name
from lexicon.names import readings
from lexicon.overlay import with_own_words
from puzzles.accounts.models import Player
from puzzles.accounts.visitors import Visitor
from puzzles.core.models import KINDS, Puzzle, Round, trial_kinds
from puzzles.core.registry import games
from puzzles.core.streaks import ONE_DAY
from puzzles.kit import BONUS, Game, Query
from puzzles.screening.names import HIDDEN, unless_blocked

# A shorter word turns up in names by chance.
SHORTEST_SPOILER = 6
# The furthest that any time zone is from UTC.
FURTHEST_BEHIND = timedelta(hours=12)
FURTHEST_AHEAD = timedelta(hours=14)


def current_dates(now: datetime) -> tuple[date, date]:
    """From the earliest daily that can still extend a streak, to the latest that is out anywhere.

    A daily scheduled beyond these is treated like any other board. Nobody can tell that its
    answers are a daily's, whereas a refusal would tell them just that.
    """
    now = now.astimezone(UTC)
    return (now - FURTHEST_BEHIND).date() - ONE_DAY, (now + FURTHEST_AHEAD).date()


def spoiled_puzzle(
    game: Game[Any], letters: str, visitor: Visitor, besides: Container[int] = ()
) -> Puzzle | None:
    """An open round's puzzle, or a current daily not yet ended, that these letters give away."""
    if game.solver_form is None:
        return None
    query = Query(letters, game.solver_form.use, site_language())
    for puzzles in _protected_puzzles(visitor, timezone.now()):
        for pk, slug, fingerprint in puzzles.values_list("pk", "slug", "fingerprint"):
            served = games().get(slug)
            if served and pk not in besides and served.is_spoiled_by(fingerprint, query):
                return Puzzle.objects.get(pk=pk)
    return None


def _protected_puzzles(visitor: Visitor, now: datetime) -> Iterator[QuerySet[Puzzle]]:
    first, last = current_dates(now)
    # A practice puzzle's letters are known, so a daily that was taken from one is guarded at once.
    from_practice = Q(date__gt=last, from_practice__isnull=False)
    dailies = Puzzle.objects.filter(Q(date__range=(first, last)) | from_practice)
    yield from (kind.secret_puzzles(now) for kind in KINDS.values())
    if (player := visitor.player) is None:
        yield dailies
        return
    yield Puzzle.objects.filter(
        Q(rounds__closes_at=None) | Q(rounds__closes_at__gt=now),
        # Logging in can leave a second round on a daily, which the player may never end.
        Q(rounds__attempt=1) | Q(date=None),
        rounds__player=player,
    ).exclude(kind__in=trial_kinds())
    yield dailies.exclude(pk__in=player.rounds.filter(closes_at__lte=now).values("puzzle"))


def is_secret_now(puzzle: Puzzle) -> bool:
    """Whether this very board is being played in secret elsewhere, as in a live room."""
    same = {"slug": puzzle.slug, "fingerprint": puzzle.fingerprint}
    now = timezone.now()
    return any(kind.secret_puzzles(now).filter(**same).exists() for kind in KINDS.values())


class NameFilter:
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
        return self.unless_blocked(public_name(player.user.username))

    def _spoils(self, name: str, chosen_at: datetime) -> bool:
        # A name older than the daily is a coincidence, and to hide it would be the giveaway.
        known = [key for day, key in self._unfinished if chosen_at >= _first_moment(day)]
        spelled = " ".join(readings(name, self.lexicon.language)) if known else ""
        return any(word in spelled for key in known for word in _spoilers(key, self.lexicon))

    @cached_property
    def _unfinished(self) -> list[tuple[date, UUID]]:
        """The dailies around the visitor's date whose answers they have not been shown."""
        player, today = self.visitor.player, self.visitor.today
        dates = Q(date__range=(today - ONE_DAY, today + ONE_DAY)) | Q(date=self.day or today)
        ended = Round.objects.filter(
            puzzle=OuterRef("pk"),
            player_id=player.pk if player else 0,
            closes_at__lte=timezone.now(),
        )
        dailies = Puzzle.objects.filter(dates, ~Exists(ended))
        return [(day, key) for day, key in dailies.values_list("date", "key") if day]


def _first_moment(day: date) -> datetime:
    return datetime.combine(day, time(), UTC) - FURTHEST_AHEAD


@lru_per_lexicon
def _spoilers(key: UUID, lexicon: Lexicon) -> list[str]:
    """A daily's headline answers: those that the game finds special, such as a pangram."""
    return [
        answer.word
        for daily in Puzzle.objects.filter(key=key)
        for answer in daily.game.answers(daily.board, with_own_words(lexicon, daily.own_words))
        if len(answer.word) >= SHORTEST_SPOILER
        and daily.game.flair(daily.board, answer.word) not in ("", BONUS)
    ]
