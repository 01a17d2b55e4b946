"""Times the pages that read a player's whole history, and its download and deletion.

It runs in process on a scratch SQLite database. The long history is the hardest of its size: every
round is a daily, so all of them bear on a streak.
"""

from functools import partial

from django.contrib.auth.models import User
from django.test import Client

from benchmarks.pages import logged_in, report
from puzzles.accounts.models import Player
from puzzles.core.models import Move, Round
from puzzles.core.registry import games
from tests.support.histories import fill_crowd, fill_history

ROUNDS = 5000
CROWD = 100_000
PAGES = ["/stats/", "/", "/wheel/archive/"]


def main() -> None:
    client = _prepare()
    report("login page", partial(Client().get, "/accounts/login/"), target=None)
    for url in PAGES:
        report(url, partial(client.get, url))
    report("download", partial(client.post, "/accounts/download/"), runs=1, target=None)
    delete = partial(client.post, "/accounts/delete/", {"sure": "on"}, follow=True)
    report("deletion", delete, runs=1, target=None)
    assert (Round.objects.count(), Move.objects.count()) == (CROWD, 0)


def _prepare() -> Client:
    user = User.objects.create_user("benchmark")
    player = Player.objects.create(user=user)
    fill_history(player, ROUNDS // len(games()))
    fill_crowd(player.rounds.filter(puzzle__slug="wheel").latest("started_on"), CROWD)
    print(
        f"A player with {player.rounds.count():,} rounds and {Move.objects.count():,} moves,"
        f" and {CROWD:,} other rounds on one of today's dailies"
    )
    client = logged_in(user)
    client.get("/stats/")
    return client


if __name__ == "__main__":
    main()
