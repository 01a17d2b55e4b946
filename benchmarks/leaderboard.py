"""Times the leaderboards of one daily that 100,000 accounts have played.

It runs in process on a scratch SQLite database. The viewer has 5,000 rounds of their own and is
last, so everyone else is counted to find their place.
"""

import random
from functools import partial

from django.contrib.auth.models import User
from django.db import transaction
from django.db.models import F

from benchmarks.pages import logged_in, report
from benchmarks.stats import CROWD, ROUNDS
from puzzles.accounts.models import Player
from puzzles.core.models import Round
from puzzles.core.registry import games
from puzzles.together.leaderboards import groups
from puzzles.together.leaderboards.models import Membership, Profile
from tests.support.histories import fill_crowd, fill_history

PUBLIC = "/leaderboards/wheel/"


def main() -> None:
    _measure(_prepare())


def _prepare() -> Round:
    """The viewer's round, with a crowd of accounts ahead of it who have all opted in."""
    viewer = Player.objects.create(user=User.objects.create_user("benchmark"))
    fill_history(viewer, ROUNDS // len(games()))
    own = viewer.rounds.filter(puzzle__slug="wheel").latest("started_on")
    with transaction.atomic():
        fill_crowd(own, CROWD)
        crowd = Player.objects.exclude(pk=viewer.pk)
        User.objects.bulk_create(
            User(pk=pk, username=f"player{pk}") for pk in crowd.values_list("pk", flat=True)
        )
        crowd.update(user_id=F("pk"), guest_tag=None)
        Profile.objects.bulk_create(
            Profile(player_id=pk, name=f"Player {pk}", folded_name=f"player {pk}")
            for pk in Player.objects.values_list("pk", flat=True)
        )
        # Scattered, so that the order of the table is not the order of the rows.
        scattered = 1 + F("pk") * 7919 % 113
        own.puzzle.rounds.update(ranked=True, listed=True, ranked_progress=scattered)
        Round.objects.filter(pk=own.pk).update(ranked_progress=0, closes_at=own.started_at)
    return own


def _measure(own: Round) -> None:
    assert own.player.user
    client = logged_in(own.player.user)

    def time_page(name: str, url: str, size: int) -> None:
        assert f"<b>{size:,}</b> of {size:,}." in client.get(url).text
        report(name, partial(client.get, url))

    crowd = list(Profile.objects.exclude(player=own.player).values_list("pk", flat=True))
    dice = random.Random(1)
    group = groups.create_group("Benchmark", own.player)
    Membership.objects.bulk_create(
        Membership(group=group, player_id=pk) for pk in dice.sample(crowd, groups.MAX_MEMBERS - 1)
    )
    print(f"Last of {CROWD + 1:,} ranked rounds on one daily")
    time_page("a full group", f"{group.get_absolute_url()}wheel/", groups.MAX_MEMBERS)
    time_page("all opted in", PUBLIC, CROWD + 1)
    own.puzzle.rounds.exclude(player__in=[own.player_id, *dice.sample(crowd, 10)]).update(
        listed=False
    )
    time_page("10 opted in", PUBLIC, 11)


if __name__ == "__main__":
    main()
