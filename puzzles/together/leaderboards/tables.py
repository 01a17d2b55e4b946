"""Ranks the rounds of one daily."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

from django.db.models import QuerySet

from puzzles.core.models import Round
from puzzles.together.leaderboards.models import Group, Profile
from puzzles.together.names import NameScreen

TOP = 25
# The order of core's "leaderboard" index.
BEST_FIRST = ("-ranked_progress", "ranked_penalty", "player_id")


@dataclass(frozen=True)
class Row:
    place: int
    name: str
    progress: int
    penalty: int
    own: bool


@dataclass(frozen=True)
class Table:
    rows: list[Row]
    size: int
    # Where the viewer's round stands, or would if they opted in. None if it is not ranked.
    own_place: int | None
    # The viewer's row, when it is too far down to be among `rows`.
    distant_row: Row | None = None


def public_table(own: Round, profile: Profile | None, screen: NameScreen) -> Table:
    listed = _ranked(own).filter(listed=True)
    named = listed.filter(player__profile__isnull=False, player__user__is_active=True)
    top = list(named.select_related("player__profile").order_by(*BEST_FIRST)[:TOP])

    def name(round_: Round) -> str:
        chosen = round_.player.profile
        return screen.name(chosen.name, chosen.named_at, own=round_ == own)

    ahead, others = _count_around(own, listed)
    place = ahead + 1 if own.ranked else None
    distant = None
    if place and profile and own not in top:
        distant = _row(place, screen.name(profile.name, profile.named_at, own=True), own, own)
    return Table(list(_rows(top, own, name)), ahead + others, place, distant)


def group_table(own: Round, group: Group, screen: NameScreen) -> Table:
    members = group.memberships.active().values("player")
    # Sorted here: asked for an order, a database may walk the whole daily to find a few members.
    found = _ranked(own).filter(player__in=members, attempt=1).select_related("player__user")
    rounds = sorted(found, key=lambda each: (-each.ranked_progress, each.ranked_penalty, each.pk))
    rows = list(_rows(rounds, own, lambda round_: screen.player(round_.player)))
    return Table(rows, len(rows), next((row.place for row in rows if row.own), None))


def _ranked(own: Round) -> QuerySet[Round]:
    return Round.objects.filter(puzzle_id=own.puzzle_id, ranked=True)


def _count_around(own: Round, rounds: QuerySet[Round]) -> tuple[int, int]:
    """How many rounds beat this one, and how many do not: two ranges of the index."""
    progress, penalty = own.ranked_progress, own.ranked_penalty
    ahead = rounds.filter(ranked_progress__gte=progress)
    others = rounds.filter(ranked_progress__lte=progress)
    return (
        ahead.exclude(ranked_progress=progress, ranked_penalty__gte=penalty).count(),
        others.exclude(ranked_progress=progress, ranked_penalty__lt=penalty).count(),
    )


def _rows(best_first: Sequence[Round], own: Round, name: Callable[[Round], str]) -> Iterator[Row]:
    """Equal rounds share a place, and the next one skips: 1, 2, 2, 4."""
    places: dict[tuple[int, int], int] = {}
    for position, round_ in enumerate(best_first, 1):
        place = places.setdefault((round_.ranked_progress, round_.ranked_penalty), position)
        yield _row(place, name(round_), round_, own)


def _row(place: int, name: str, round_: Round, own: Round) -> Row:
    return Row(place, name, round_.ranked_progress, round_.ranked_penalty, own=round_ == own)
