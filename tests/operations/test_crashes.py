import os
import random
import signal
import socket
from contextlib import suppress

from tests.operations.load import playing, wait_for_more
from tests.operations.remote import Remote, check_scores, wait_for


def is_listening(port):
    with suppress(OSError), socket.create_connection(("127.0.0.1", port), timeout=1):
        return True
    return False


def check_nothing_lost(site, acknowledged):
    stored = [key for (key,) in site.sql("SELECT key FROM core_move")]
    assert set(acknowledged) <= set(stored)
    assert len(stored) == len(set(stored))
    check_scores(site)


def test_twenty_kills_during_play_lose_no_acknowledged_move(quick_site):
    dice = random.Random(20)
    # Each start deals once in every game that is on.
    with quick_site(LETTERLOFT_GAMES="hive") as site, playing(site) as acknowledged:
        for _ in range(20):
            wait_for_more(acknowledged, dice.randint(3, 15))
            site.kill()
            wait_for(lambda: not is_listening(site.port))
            site.start()
        wait_for_more(acknowledged, 3)
    check_nothing_lost(site, acknowledged)
    assert site.sql("PRAGMA integrity_check") == [("ok",)]


def test_workers_are_replaced_stop_cleanly_and_end_with_their_parent(quick_site):
    with quick_site() as site:
        with playing(site) as acknowledged:
            wait_for_more(acknowledged, 5)
            victim, _ = site.worker_ids()
            os.kill(victim, signal.SIGKILL)
            wait_for(lambda: len(set(site.worker_ids()) - {victim}) == 2)
            wait_for_more(acknowledged, 20)
            site.stop()
        assert site.process.returncode == 0
        log = site.log.read_text()
        assert "Unexpected exit" in log
        assert "Killing" not in log
        assert "Traceback" not in log
        assert log.endswith("Letterloft has stopped.\n")
        check_nothing_lost(site, acknowledged)

        site.start()
        assert Remote(site).request("/").status == 200
        site.process.kill()
        wait_for(lambda: not is_listening(site.port))
