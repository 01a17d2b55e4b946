"""Ranks the rounds of one daily."""

from collections.abc import Callable, Container, Iterator, Sequence
from dataclasses import dataclass, field

from django.db.models import QuerySet

from puzzles.core.models import Puzzle, Round
from puzzles.kit import HelpUsed, Phrase
from puzzles.screening.spoilers import NameFilter
from puzzles.together.leaderboards.models import Group, Profile

TOP = 25
# The order of core's "leaderboard" index.
BEST_FIRST = ("ranked_as_helped", "-ranked_progress", "ranked_penalty", "player_id")

FROM_ARCHIVE = Phrase.in_context("why a player is not ranked", "played it from the archive")
PREVIEWED = Phrase.in_context("why a player is not ranked", "previewed the puzzle")
COACHED = Phrase.in_context("why a player is not ranked", "had help from the coach")
AS_GUEST = Phrase.in_context("why a player is not ranked", "began it as a guest")
OWN_REASONS: dict[str, str] = {
    FROM_ARCHIVE: Phrase("Your round isn’t ranked: you played it from the archive."),
    PREVIEWED: Phrase("Your round isn’t ranked: you previewed the puzzle."),
    COACHED: Phrase("Your round isn’t ranked: you had help from the coach."),
    AS_GUEST: Phrase("Your round isn’t ranked: you began it as a guest."),
}


@dataclass(frozen=True)
class RankedRow:
    place: int
    name: str
    progress: int
    penalty: int
    own: bool
    help_used: HelpUsed


@dataclass(frozen=True)
class UnrankedRow:
    name: str
    progress: int
    reason: str
    own: bool
    help_used: HelpUsed


@dataclass(frozen=True)
class Leaderboard:
    rows: list[RankedRow]
    size: int
    # Where the viewer's round stands, or would if they opted in. None if it is not ranked.
    own_place: int | None
    # The viewer's row, when it is too far down to be among `rows`.
    distant_row: RankedRow | None = None
    # Only a group's table lists these.
    unranked: list[UnrankedRow] = field(default_factory=list)

    @property
    def has_helped_rounds(self) -> bool:
        return any(row and row.help_used for row in [*self.rows, self.distant_row])


def public_table(own: Round, profile: Profile | None, name_filter: NameFilter) -> Leaderboard:
    listed = Round.objects.filter(puzzle_id=own.puzzle_id, ranked=True, listed=True)
    named = listed.filter(player__profile__isnull=False, player__user__is_active=True)
    top = list(named.select_related("player__profile").order_by(*BEST_FIRST)[:TOP])

    def name(round_: Round) -> str:
        chosen = round_.player.profile
        return name_filter.name(chosen.name, chosen.named_at, own=round_ == own)

    ahead, others = _count_around(own, listed)
    place = ahead + 1 if own.ranked else None
    distant = None
    if place and profile and own not in top:
        distant = _row(place, name_filter.name(profile.name, profile.named_at, own=True), own, own)
    return Leaderboard(list(_rows(top, own, name)), ahead + others, place, distant)


def group_table(
    own: Round | None, group: Group, name_filter: NameFilter, daily: Puzzle | None
) -> Leaderboard:
    """Every member's round at the daily, which is None if it was never dealt."""
    if daily is None:
        return Leaderboard([], 0, None)
    members = group.memberships.active().values("player")
    # Sorted here: asked for an order, a database may walk the whole daily to find a few members.
    rounds = daily.rounds.filter(player__in=members, attempt=1).select_related("player__user")
    ranked = [each for each in rounds if each.ranked]
    ranked.sort(key=lambda each: (_rank_key(each), each.pk))
    rows = list(_rows(ranked, own, lambda round_: name_filter.player(round_.player)))
    previewers = previewers_of(daily)
    unranked = [
        UnrankedRow(
            name_filter.player(each.player),
            each.progress,
            why_unranked(each, previewers),
            each == own,
            each.help_used,
        )
        for each in sorted(rounds, key=lambda each: (-each.progress, each.pk))
        if not each.ranked
    ]
    own_place = next((row.place for row in rows if row.own), None)
    return Leaderboard(rows, len(rows), own_place, unranked=unranked)


def previewers_of(daily: Puzzle) -> set[int]:
    """The ids of the players who saw a daily before it came out."""
    return set(daily.previewed_by.values_list("player", flat=True))


def why_unranked(round_: Round, previewers: Container[int]) -> str:
    """Worded to follow a player's name. OWN_REASONS words each for the player themself."""
    if round_.started_on != round_.puzzle.date:
        return FROM_ARCHIVE
    if round_.player_id in previewers:
        return PREVIEWED
    return COACHED if round_.assisted else AS_GUEST


def _rank_key(round_: Round) -> tuple[bool, int, int]:
    """The lowest is the best. Rounds with no help come before all that had any."""
    return round_.ranked_as_helped, -round_.ranked_progress, round_.ranked_penalty


def _count_around(own: Round, rounds: QuerySet[Round]) -> tuple[int, int]:
    """How many rounds beat this one, and how many do not: three ranges of the index."""
    progress, penalty = own.ranked_progress, own.ranked_penalty
    # With `in`, SQLite seeks in the index. It would not for a bare test of a boolean.
    alike = rounds.filter(ranked_as_helped__in=[own.ranked_as_helped])
    unlike = rounds.filter(ranked_as_helped__in=[not own.ranked_as_helped]).count()
    higher = alike.filter(ranked_progress__gte=progress)
    lower = alike.filter(ranked_progress__lte=progress)
    ahead = higher.exclude(ranked_progress=progress, ranked_penalty__gte=penalty).count()
    others = lower.exclude(ranked_progress=progress, ranked_penalty__lt=penalty).count()
    return (ahead + unlike, others) if own.ranked_as_helped else (ahead, others + unlike)


def _rows(
    best_first: Sequence[Round], own: Round | None, name: Callable[[Round], str]
) -> Iterator[RankedRow]:
    """Equal rounds share a place, and the next one skips: 1, 2, 2, 4."""
    places: dict[tuple[bool, int, int], int] = {}
    for position, round_ in enumerate(best_first, 1):
        place = places.setdefault(_rank_key(round_), position)
        yield _row(place, name(round_), round_, own)


def _row(place: int, name: str, round_: Round, own: Round | None) -> RankedRow:
    progress, penalty = round_.ranked_progress, round_.ranked_penalty
    return RankedRow(place, name, progress, penalty, round_ == own, HelpUsed(*round_.ranked_help))
