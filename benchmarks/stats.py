"""Times the pages that read a player's whole history, and its download and deletion.

It runs in process on a scratch SQLite database. The long history is the hardest of its size: every
round is a daily, so all of them bear on a streak.
"""

import json
import random
import time
from functools import partial
from statistics import median
from typing import Any

from django.contrib.auth.models import User
from django.db import connection, transaction
from django.test import Client

from benchmarks import figures
from benchmarks.pages import RUNS, TARGET_MS, logged_in, report
from lexicon.live import current_lexicon
from lexicon.words import Status
from puzzles.accounts.models import Player
from puzzles.core.dealing import practice_puzzle
from puzzles.core.models import Move, Round
from puzzles.core.registry import games
from tests.support.histories import fill_crowd, fill_history

ROUNDS = 5000
CROWD = 100_000
PAGES = ["/stats/", "/", "/wheel/archive/", "/collection/", "/collection/rare-words/"]
# How many different words the player has found.
FAMILIAR_WORDS = 12_000
RARE_WORDS = 3000


def main() -> None:
    client = _prepare()
    report("login page", partial(Client().get, "/accounts/login/"), target=None)
    _read_collection(client)
    for url in PAGES:
        report(url, partial(client.get, url))
    _end_rounds(client)
    report("download", partial(client.post, "/accounts/download/"), runs=1, target=None)
    delete = partial(client.post, "/accounts/delete/", {"sure": "on"}, follow=True)
    report("deletion", delete, runs=1, target=None)
    assert (Round.objects.count(), Move.objects.count()) == (CROWD, 0)


def _prepare() -> Client:
    user = User.objects.create_user("benchmark")
    player = Player.objects.create(user=user)
    fill_history(player, ROUNDS // len(games()))
    _vary_words(player)
    fill_crowd(player.rounds.filter(puzzle__slug="wheel").latest("started_on"), CROWD)
    print(
        f"A player with {player.rounds.count():,} rounds and {Move.objects.count():,} moves,"
        f" and {CROWD:,} other rounds on one of today's dailies"
    )
    client = logged_in(user)
    client.get("/stats/")
    return client


@transaction.atomic
def _vary_words(player: Player) -> None:
    """The history repeats one board's words, which would make a small collection."""
    lexicon, dice = current_lexicon(), random.Random(1)
    words = dice.sample(lexicon.familiar, FAMILIAR_WORDS)
    words += dice.sample(lexicon.words(Status.VALID), RARE_WORDS)
    moves = Move.objects.filter(round__player=player, round__puzzle__slug="hunt")
    ids = dice.sample(list(moves.values_list("pk", flat=True)), len(words))
    with connection.cursor() as cursor:
        update = f"UPDATE {Move._meta.db_table} SET word = %s WHERE id = %s"
        cursor.executemany(update, list(zip(words, ids, strict=True)))


def _read_collection(client: Client) -> None:
    """With nothing cached, as after an upgrade. The page asks again until all is read."""
    cpu = []
    while True:
        began = time.process_time()
        page = client.get("/collection/").text
        cpu.append(1000 * (time.process_time() - began))
        if "data-locked" in page or "data-earned" in page:
            break
    what = f"CPU for each of the {len(cpu)} requests that first read the collection"
    figures.under(f"{what} (at most {max(cpu):.0f} ms)", median(cpu), TARGET_MS, " ms")


def _end_rounds(client: Client) -> None:
    """Each ending has a new round to add to the collection."""
    endings = []
    for number in range(RUNS):
        puzzle = practice_puzzle(games()["wheel"], "standard", number)
        page = client.get(puzzle.get_absolute_url()).text
        owner = page.partition('name="owner" value="')[2].partition('"')[0]

        def send(*moves: dict[str, str], key: object = puzzle.key, owner: str = owner) -> Any:
            form = {"owner": owner, "attempt": 1, "phase": "playing", "moves": json.dumps(moves)}
            return client.post(f"/wheel/play/{key}/moves/", form, headers={"HX-Request": "true"})

        send(
            *(
                {"key": word, "word": word}
                for word in (puzzle.board.source, *puzzle.board.pool[:19])
            )
        )
        endings.append(partial(send, {"key": "the-end", "kind": "end"}))
    assert "data-collected" in report("an ending", lambda: endings.pop()())


if __name__ == "__main__":
    main()
