"""Plays against a real server over HTTP, sending what a page's script would send."""

import json
import re
import secrets
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from dataclasses import dataclass
from http.client import HTTPConnection, HTTPMessage
from http.cookies import SimpleCookie
from threading import Barrier
from urllib.parse import urlencode

from tests.playing import attribute

PASSWORD = "a loft full of letters"


@dataclass
class Reply:
    status: int
    headers: HTTPMessage
    text: str


class Remote:
    """One browser. Any call can name another server of the same site as `via`."""

    def __init__(self, site):
        self.site = site
        self.cookies = SimpleCookie()
        self.headers = {}

    def connect(self, site):
        return HTTPConnection("127.0.0.1", site.port, timeout=120)

    def request(self, path, body=None, *, via=None, headers=None):
        cookies = "; ".join(f"{name}={each.value}" for name, each in list(self.cookies.items()))
        headers = {"Cookie": cookies, **self.headers, **(headers or {})}
        with closing(self.connect(via or self.site)) as connection:
            connection.request("GET" if body is None else "POST", path, body, headers)
            response = connection.getresponse()
            for cookie in response.headers.get_all("Set-Cookie", []):
                self.cookies.load(cookie)
            return Reply(response.status, response.headers, response.read().decode())

    def post(self, path, fields, *, via=None, headers=None):
        if "csrftoken" not in self.cookies:
            self.request("/accounts/login/", via=via)
        form = {
            "Content-Type": "application/x-www-form-urlencoded",
            "X-CSRFToken": self.cookies["csrftoken"].value,
        }
        return self.request(path, urlencode(fields), via=via, headers=form | (headers or {}))

    def sign_up(self, name):
        fields = {"username": name, "password1": PASSWORD, "password2": PASSWORD}
        reply = self.post("/accounts/signup/", fields)
        assert reply.status == 302, reply.text
        return self

    def log_in(self, name, password=PASSWORD):
        return self.post("/accounts/login/", {"login": name, "password": password})

    def open(self, path):
        return RemoteTable(self, path)


class RemoteTable:
    def __init__(self, remote, path):
        self.remote, self.path = remote, path
        self.page = remote.request(path)
        assert self.page.status == 200, self.page.text
        self.url, self.key = re.search(r"/\w+/play/([\w-]+)/moves/", self.page.text).group(0, 1)
        self.owner = re.search('name="owner" value="(.*?)"', self.page.text)[1]

    @property
    def board(self):
        query = "SELECT CAST(key AS text), stored_board FROM core_puzzle"
        boards = {key.replace("-", ""): board for key, board in self.remote.site.sql(query)}
        board = boards[self.key.replace("-", "")]
        return json.loads(board) if isinstance(board, str) else board

    def send(self, via=None, **move):
        moves = json.dumps([{"key": secrets.token_hex(8), **move}])
        fields = {"owner": self.owner, "attempt": 1, "phase": "playing", "moves": moves}
        return self.remote.post(self.url, fields, via=via, headers={"HX-Request": "true"})

    def verdict(self, via=None, **move):
        reply = self.send(via, **move)
        assert reply.status == 200, reply.text
        return attribute(reply, "data-verdict")[0]

    def found(self, via=None):
        """The words that the page shows after a reload."""
        return set(attribute(self.remote.request(self.path, via=via), "data-found"))


def at_once(action, items):
    """Each item's result, with one thread for each, all let go together."""
    items = list(items)
    barrier = Barrier(len(items))

    def run(item):
        barrier.wait()
        return action(item)

    with ThreadPoolExecutor(len(items)) as threads:
        return list(threads.map(run, items))


def wait_for(condition, seconds=60):
    give_up = time.monotonic() + seconds
    while not condition():
        assert time.monotonic() < give_up, "It never happened."
        time.sleep(0.02)


def check_scores(site):
    """Every round's score is the sum of its moves, and they are numbered without a gap."""
    rounds = site.sql(
        "SELECT score, SUM(points), MAX(number), COUNT(DISTINCT number), COUNT(number)"
        " FROM core_round LEFT JOIN core_move ON round_id = core_round.id GROUP BY core_round.id"
    )
    assert rounds
    for score, points, last, different, moves in rounds:
        assert score == points
        assert last == different == moves
