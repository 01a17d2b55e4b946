"""Two servers, with data folders of their own, on one PostgreSQL and one Redis."""

import json
import os
import re
import signal
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager, suppress
from functools import partial
from operator import call

import psycopg
import pytest

from puzzles.core.registry import games
from tests.operations import races
from tests.operations.remote import Remote, at_once, wait_for
from tests.playing import attribute
from tests.support.harness import child_ids

SECRET = "the one key that both of these servers are given, and long enough too"


@pytest.fixture(scope="module")
def servers(quick_site, postgres, redis):
    shared = {"DATABASE_URL": postgres.new_database(), "REDIS_URL": redis.url}
    sites = [quick_site(LETTERLOFT_SECRET_KEY=SECRET, **shared) for _ in range(2)]
    with ExitStack() as running:
        # Together, on an empty database.
        for site in sites:
            site.launch()
            running.callback(site.stop)
        for site in sites:
            site.wait_until_serving()
        yield sites
    assert not any("Traceback" in site.log.read_text() for site in sites)


def health(site):
    reply = Remote(site).request("/healthz")
    return reply.status, json.loads(reply.text)


def test_they_take_alternate_moves_of_one_round(servers):
    table = Remote(servers[0]).sign_up("alice").open("/wheel/daily/")
    words = table.board["pool"][:10]
    for turn, word in enumerate(words):
        assert table.verdict(servers[turn % 2], word=word) == "accepted"
        assert table.verdict(servers[1 - turn % 2], word=word) != "accepted"
    assert table.found(servers[0]) == table.found(servers[1]) == set(words)


@pytest.mark.parametrize("race", races.ALL)
def test_races(servers, race):
    race(servers)


def test_they_serve_one_room_in_which_a_team_scores_each_word_once(servers, quick_site):
    players = [Remote(servers[number % 2]) for number in range(4)]
    room = players[0].post("/rooms/new/", {}).headers["Location"]
    for number, player in enumerate(players):
        assert player.post(f"{room}join/", {"nickname": f"Player {number}"}).status == 302
    players[0].post(f"{room}start/", {"game": "hive", "scoring": "team", "seconds": 0})
    servers[0].sql("UPDATE rooms_heat SET starts_at = now()")
    tables = [player.open(room) for player in players]
    at_once(lambda table: table.verdict(kind="start"), tables)

    words = tables[0].board["pool"][:8]
    for word in words:
        verdicts = at_once(lambda table, word=word: table.verdict(word=word), tables)
        assert sorted(verdicts) == ["accepted", *["already_found"] * 3]
    assert all(table.found() == set(words) for table in tables)

    # The next round stores this one's scores, so that a backup has every table to keep.
    players[0].post(f"{room}end/", {"round": 1}, via=servers[1])
    players[0].post(f"{room}start/", {})
    [(points,)] = servers[1].sql("SELECT SUM(points) FROM rooms_score")
    assert points == sum(map(games()["hive"].points, words))
    [news] = attribute(tables[1].page, "data-url")
    assert attribute(players[1].request(news), "data-seat-state") != attribute(
        tables[1].page, "data-seat-state"
    )

    backup, restored = servers[0].data_dir / "room.backup", quick_site(LETTERLOFT_SECRET_KEY=SECRET)
    servers[0].manage("backup", str(backup))
    restored.manage("restore", str(backup))
    kept = "SELECT SUM(points) FROM rooms_score, rooms_room WHERE rooms_room.heat_id IS NOT NULL"
    assert restored.sql(kept) == [(points,)]


def test_a_server_with_another_key_is_refused_unless_the_key_is_being_changed(quick_site, postgres):
    address = postgres.migrated_database()
    first, second = (quick_site(DATABASE_URL=address) for _ in range(2))
    first.manage("backup", str(first.data_dir / "backup"))
    refused = second.run("serve", "--port", str(second.port))
    assert refused.returncode == 1
    assert "LETTERLOFT_SECRET_KEY" in refused.stderr
    assert refused.stderr.count("\n") == 1

    second.launch("--new-secret-key")
    second.wait_until_serving()
    second.stop()
    assert "another secret key" in first.run("backup", str(first.data_dir / "backup")).stderr


def test_a_restart_of_postgresql_is_a_short_clear_failure(servers, postgres):
    site = servers[0]
    table = Remote(site).sign_up("bob").open("/hive/daily/")
    first, second, *rest = table.board["pool"][:12]
    assert table.verdict(word=first) == "accepted"
    # Every thread of the other server gets a connection, which then goes stale unnoticed.
    at_once(lambda _: health(servers[1]), range(20))

    postgres.stop()
    try:
        move, page = table.send(key="kept", word=second), table.remote.request("/")
        assert health(site) == (503, {"database": "down"})
    finally:
        postgres.start()
    for reply in (move, page):
        assert (reply.status, reply.headers["Retry-After"]) == (503, "1")
        assert "The database is away" in reply.text
    assert "Cannot serve requests" in site.log.read_text()

    assert table.verdict(key="kept", word=second) == "accepted"
    assert {table.verdict(servers[1], word=word) for word in rest} == {"accepted"}
    assert table.found() == {first, second, *rest}


@contextmanager
def frozen(postgres):
    postgres.process.send_signal(signal.SIGSTOP)
    backends = child_ids(postgres.process.pid)

    def send(number):
        for backend in backends:
            with suppress(ProcessLookupError):
                os.kill(backend, number)

    try:
        send(signal.SIGSTOP)
        yield
    finally:
        send(signal.SIGCONT)
        postgres.process.send_signal(signal.SIGCONT)


def test_a_frozen_postgresql_is_a_clear_failure_until_it_thaws(servers, postgres):
    site = servers[0]
    table = Remote(site).sign_up("carol").open("/hive/daily/")
    first, second = table.board["pool"][:2]
    assert table.verdict(word=first) == "accepted"
    stylesheet = re.search(r'"(/static/[^"]+\.css)"', table.page.text)[1]

    with frozen(postgres):
        # So many that they would give up if each waited for a time-out of its own.
        asks = [partial(table.remote.request, path) for path in ("/", "/healthz", stylesheet)] * 60
        replies = at_once(call, [*asks, partial(table.send, key="thawed", word=second)])
        assert [reply.status for reply in replies] == [503, 503, 200] * 60 + [503]
        assert json.loads(replies[1].text) == {"database": "down"}
        assert "isn’t answering" in replies[0].text
    assert "the database is frozen" in site.log.read_text()

    wait_for(lambda: set(at_once(lambda _: health(site)[0], range(30))) == {200})
    assert table.verdict(key="thawed", word=second) == "accepted"
    assert table.found() == {first, second}


def test_a_query_that_waits_for_a_lock_is_left_to_finish(servers):
    site = servers[1]
    table = Remote(site).sign_up("dave").open("/hive/daily/")
    with ThreadPoolExecutor() as player, psycopg.connect(site.environment["DATABASE_URL"]) as other:
        other.execute("LOCK TABLE core_move")
        verdict = player.submit(table.verdict, word=table.board["pool"][0])
        wait_for(lambda: other.execute("SELECT 1 FROM pg_locks WHERE NOT granted").fetchone())
        other.commit()
    assert verdict.result() == "accepted"


def test_a_full_disk_under_postgresql_is_named(quick_site, postgres):
    with quick_site(DATABASE_URL=postgres.migrated_database()) as site:
        Remote(site).sign_up("erin")
        site.sql(
            "CREATE FUNCTION fail() RETURNS trigger AS 'BEGIN RAISE disk_full; END'"
            " LANGUAGE plpgsql;"
            "CREATE TRIGGER full_disk BEFORE INSERT OR UPDATE ON letterloft_cache"
            " EXECUTE FUNCTION fail()"
        )
        assert health(site) == (503, {"database": "disk full"})
        reply = Remote(site).log_in("erin")
        assert reply.status == 503
        assert "disk is full" in reply.text


@contextmanager
def refusing(redis):
    redis.stop()
    try:
        yield
    finally:
        redis.start()


@contextmanager
def hanging(redis):
    redis.process.send_signal(signal.SIGSTOP)
    try:
        yield
    finally:
        redis.process.send_signal(signal.SIGCONT)


@pytest.mark.parametrize("outage", [refusing, hanging])
def test_without_redis_play_goes_on_and_logins_stay_throttled(servers, redis, outage):
    name = outage.__name__
    with outage(redis):
        assert health(servers[0]) == (200, {"database": "ok", "redis": "down"})
        Remote(servers[0]).sign_up(name)
        player = Remote(servers[1])
        assert player.log_in(name).status == 302
        table = player.open("/wheel/daily/")
        assert table.verdict(word=table.board["pool"][0]) == "accepted"

        for guess in range(5):
            assert "don’t match" in Remote(servers[guess % 2]).log_in(name, "a guess").text
        assert "Too many wrong passwords" in Remote(servers[1]).log_in(name).text
    wait_for(lambda: health(servers[0])[1]["redis"] == "ok")
    assert "Redis is away" in servers[0].log.read_text()
