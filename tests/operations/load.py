"""Guests who keep playing while something else happens to their server."""

import secrets
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from functools import partial
from http.client import HTTPException
from threading import Event

from tests.operations.remote import Remote, RemoteTable, wait_for

MAX_ROUNDS = 500


@contextmanager
def playing(site, players=4):
    """Gives a growing list of the keys of the moves that the server has acknowledged."""
    acknowledged, stop = [], Event()
    pool = Remote(site).open("/hive/standard/1/").board["pool"]

    def persist(action):
        while not stop.is_set():
            with suppress(OSError, HTTPException):
                return action()
            time.sleep(0.02)
        return None

    def play():
        for _ in range(MAX_ROUNDS):
            table = persist(lambda: Remote(site).open("/hive/standard/1/"))
            for word in pool[:-1]:
                key = secrets.token_hex(8)
                verdict = persist(partial(RemoteTable.verdict, table, key=key, word=word))
                if verdict is None:
                    return
                assert verdict == "accepted"
                acknowledged.append(key)

    with ThreadPoolExecutor(players) as threads:
        games = [threads.submit(play) for _ in range(players)]
        try:
            yield acknowledged
        finally:
            stop.set()
    for game in games:
        game.result()


def wait_for_more(acknowledged, more):
    wanted = len(acknowledged) + more
    wait_for(lambda: len(acknowledged) >= wanted)
