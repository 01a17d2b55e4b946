"""What a busy site does first, what it does once, and what it leaves undone."""

import http.client
import json
import re
import sys
import threading
from concurrent.futures import ThreadPoolExecutor, as_completed
from io import BytesIO
from urllib.parse import urlencode

import pytest
from django.db import connections
from django.http import HttpResponse
from django.test.signals import template_rendered

from puzzles.core.registry import games
from puzzles.web import lanes
from puzzles.web.admission import REFUSED
from puzzles.web.lanes import LanesHandler

MOVES = "/hunt/play/00000000-0000-4000-8000-000000000000/moves/"
READOUT = "/hunt/readout/"
FORM = "application/x-www-form-urlencoded"
PATIENCE = 60


def ask(site, path, form=None, **more):
    """Returns the status and the body."""
    body, statuses = urlencode(form or {}).encode(), []
    environ = {
        "REQUEST_METHOD": "POST" if form else "GET",
        "PATH_INFO": path,
        "CONTENT_TYPE": FORM,
        "CONTENT_LENGTH": str(len(body)),
        "HTTP_HOST": "testserver",
        "wsgi.input": BytesIO(body),
        "wsgi.url_scheme": "http",
    }
    reply = site(environ | more, lambda status, headers: statuses.append(int(status[:3])))
    return statuses[0], b"".join(reply).decode()


def batch(*keys, version=0):
    return {"version": version, "moves": json.dumps([{"key": key} for key in keys])}


def lanes_around(application):
    """Refusals are the real ones, and so is a request for which the application returns None."""

    class Handler(LanesHandler):
        def serve(self, environ):
            own = None if REFUSED in environ else application(environ)
            return super().serve(environ) if own is None else HttpResponse(own)

    return Handler()


class StuckSite:
    """Lanes around an application that notes what it serves, and is stuck on its first request."""

    def __init__(self, threads, monkeypatch):
        self.served, self.threads = [], threads
        self.stuck, self.freed = threading.Event(), threading.Event()
        self.lanes = lanes_around(lambda environ: self.application(environ))
        # A request waits for its outcome once it is in line, so this tells that it has joined.
        self.waiting = threading.Semaphore(0)
        future = type(threads.submit(int))
        result = future.result

        def wait(outcome, timeout=None):
            is_a_body = sys._getframe(1).f_code.co_name == "_receive"
            if threading.current_thread() is not threading.main_thread() and not is_a_body:
                self.waiting.release()
            return result(outcome, timeout)

        monkeypatch.setattr(future, "result", wait)
        self.send("/")
        assert self.stuck.wait(PATIENCE)

    def application(self, environ):
        if environ["PATH_INFO"] == "/":
            self.stuck.set()
            self.freed.wait(PATIENCE)
            return ""
        keys = re.findall(r"%22(\w)%22", environ["wsgi.input"].read().decode())
        self.served.append("".join(keys) or environ["PATH_INFO"])
        return self.served[-1]

    def send(self, *arguments, **more):
        reply = self.threads.submit(ask, self.lanes, *arguments, **more)
        assert self.waiting.acquire(timeout=PATIENCE)
        return reply

    def free(self, *replies):
        self.freed.set()
        return [reply.result(PATIENCE)[1] for reply in replies]


def set_limits(monkeypatch, lane, **limits):
    """Views hold their lanes from when they were imported, so this changes what they are given."""
    usual, lane_for = getattr(lanes, lane), lanes.lane_for
    changed = usual._replace(**limits)
    monkeypatch.setattr(lanes, lane, changed)

    def changed_lane_for(method, path):
        found, covers = lane_for(method, path)
        return changed if found is usual else found, covers

    monkeypatch.setattr(lanes, "lane_for", changed_lane_for)


@pytest.fixture
def site(monkeypatch):
    set_limits(monkeypatch, "QUICK", seconds=PATIENCE)
    with ThreadPoolExecutor(20) as threads:
        stuck = StuckSite(threads, monkeypatch)
        yield stuck
        stuck.free()


def test_a_move_goes_before_the_read_outs_that_are_waiting(site, monkeypatch):
    set_limits(monkeypatch, "SHEDDABLE", seconds=PATIENCE)
    site.free(site.send(READOUT), site.send(READOUT), site.send(MOVES, batch("a")))
    assert site.served == ["a", READOUT, READOUT]


def test_a_read_out_that_has_waited_too_long_is_shed_and_a_move_is_not(site):
    move = site.send(MOVES, batch("a"))
    assert site.send(READOUT).result(PATIENCE) == (204, "")
    assert site.free(move) == ["a"]
    assert ask(site.lanes, "/accounts/login/")[0] == 200
    assert READOUT not in site.served


def test_a_read_out_is_shed_at_once_when_too_many_wait(site, monkeypatch):
    set_limits(monkeypatch, "SHEDDABLE", seconds=PATIENCE, places=2)
    waiting = [site.send(READOUT), site.send(READOUT)]
    assert ask(site.lanes, READOUT) == (204, "")
    assert site.free(*waiting) == [READOUT, READOUT]


def test_a_resend_takes_the_place_of_its_first_try_and_answers_both(site):
    first = site.send(MOVES, batch("a"))
    other = site.send(MOVES, batch("x"), HTTP_COOKIE="guest=another")
    resends = [site.send(MOVES, batch(*keys)) for keys in ("a", "ab", "a")]
    assert site.free(first, *resends, other) == ["ab", "ab", "ab", "ab", "x"]
    assert site.served == ["ab", "x"]


@pytest.mark.parametrize(
    ("form", "more"),
    [
        (batch("b"), {}),
        (batch("c", "d"), {}),
        (batch("a", "b", version=1), {}),
        (batch("a", "b"), {"HTTP_COOKIE": "guest=another"}),
        (batch("a", "b"), {"HTTP_X_CSRFTOKEN": "another"}),
        ({"moves": "["}, {}),
    ],
)
def test_a_request_that_is_no_resend_takes_nobodys_place(site, form, more):
    site.free(site.send(MOVES, batch("a", "b")), site.send(MOVES, form, **more))
    assert len(site.served) == 2
    assert site.served[0] == "ab"


def test_a_full_lane_turns_the_next_away_and_leaves_the_others_free(site, monkeypatch):
    set_limits(monkeypatch, "QUICK", places=2)
    waiting = [site.send("/about/"), site.send("/about/")]
    status, page = ask(site.lanes, "/about/")
    assert (status, "very busy" in page) == (429, True)
    assert ask(site.lanes, "/hunt/daily/")[0] == 200
    assert site.free(*waiting) == ["/about/", "/about/"]


def test_a_request_behind_a_stuck_one_gets_a_503_and_is_never_served(site, monkeypatch):
    set_limits(monkeypatch, "QUICK", seconds=0.01)
    status, page = ask(site.lanes, MOVES, batch("a"))
    assert (status, "isn’t answering" in page) == (503, True)
    assert ask(site.lanes, "/healthz") == (503, '{"database": "down"}')
    set_limits(monkeypatch, "QUICK", seconds=PATIENCE)
    site.free(site.send("/about/"))
    assert site.served == ["/about/"]


def test_two_hundred_players_open_four_dailies_on_one_worker():
    arrived, dealt = threading.Semaphore(0), threading.Event()

    def application(environ):
        dealt.wait(PATIENCE)
        return ""

    def open_daily(game):
        arrived.release()
        return ask(site, f"/{game}/daily/")[0]

    site, slugs = lanes_around(application), [*games()] * 200
    with ThreadPoolExecutor(len(slugs)) as threads:
        pages = [threads.submit(open_daily, game) for game in slugs]
        assert all(arrived.acquire(timeout=PATIENCE) for _ in slugs)
        dealt.set()
        assert {page.result() for page in as_completed(pages)} == {200}


def disconnect(environ):
    """PostgreSQL will not drop the tests' database while a lane's thread is connected to it."""
    connections.close_all()
    return ""


@pytest.mark.parametrize("moves", [[], [{"key": "late", "word": "tea"}]])
def test_a_move_goes_before_an_ending_that_was_asked_for_first(
    transactional_db, site, alice, bob, moves
):
    ended, playing = alice.open("/hunt/sprint/1/"), bob.open("/hunt/sprint/1/")
    ended.start()
    round_ = ended.round
    round_.deadline = round_.closes_at = round_.started_at
    round_.save()
    rendered = []

    def note(template, **kwargs):
        rendered.append(template.name)

    def send(table, moves):
        cookies = {name: each.value for name, each in table.browser.cookies.items()}
        return site.send(
            table.url,
            table.fields | {"moves": json.dumps(moves)},
            HTTP_COOKIE="; ".join(map("=".join, cookies.items())),
            HTTP_X_CSRFTOKEN=cookies["csrftoken"],
            HTTP_HX_REQUEST="true",
        )

    template_rendered.connect(note)
    site.application = lambda environ: None
    ending, _ = site.free(send(ended, moves), send(playing, [{"key": "a", "kind": "start"}]))
    site.application = disconnect
    ask(site.lanes, "/")
    assert 'id="outcome"' in ending
    assert rendered.index("core/playing.html") < rendered.index("core/ending.html")


def test_a_move_sent_in_chunks_is_stored_and_too_many_chunks_are_refused(make_site):
    with make_site(workers=1) as server:
        connection = http.client.HTTPConnection("127.0.0.1", server.port, timeout=PATIENCE)
        connection.request("GET", "/hunt/sprint/1/")
        page = connection.getresponse()
        cookies = dict(each.split(";")[0].split("=") for each in page.headers.get_all("Set-Cookie"))
        html = page.read().decode()
        headers = {
            "Cookie": "; ".join(map("=".join, cookies.items())),
            "X-CSRFToken": cookies["csrftoken"],
            "HX-Request": "true",
            "Content-Type": FORM,
        }
        owner = re.search('name="owner" value="(.*?)"', html)[1]
        form = urlencode({"owner": owner, "moves": json.dumps([{"key": "a", "kind": "start"}])})

        def post(*chunks):
            address = re.search('action="(.*?/moves/)"', html)[1]
            connection.request("POST", address, map(str.encode, chunks), headers)
            reply = connection.getresponse()
            return reply.status, reply.read().decode()

        assert post(form[:30], form[30:])[0] == 200
        assert server.sql("SELECT kind FROM core_move") == [("start",)]
        status, reply = post(form, "&padding=", *["a" * 1024] * 256)
        assert (status, "too large" in reply) == (413, True)
        connection.close()
