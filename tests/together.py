"""What the tests of duels, leaderboards and sharing have in common."""

import html
import re
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

from django.db import connection
from django.test.utils import CaptureQueriesContext

from lexicon.words import Status
from lexicon.workbench import decisions

MARKUP = '"><img src=x>&amp;'


def at_once(*actions):
    """Run each action in a thread of its own, from the same instant."""
    barrier = threading.Barrier(len(actions))

    def run(action):
        with closing(connection):
            barrier.wait(10)
            return action()

    with ThreadPoolExecutor(len(actions)) as pool:
        return list(pool.map(run, actions))


def count_queries(browser, url):
    browser.get(url)
    with CaptureQueriesContext(connection) as queries:
        assert browser.get(url).status_code == 200
    return len(queries)


def preview(response):
    """A page's Open Graph fields, as a bot would read them."""
    fields = re.findall(r'<meta property="og:(\w+)" content="([^"]*)">', response.text)
    return {name: html.unescape(value) for name, value in fields}


def shared_text(response):
    return html.unescape(re.search(r"<textarea[^>]*>(.*?)</textarea>", response.text, re.S)[1])


def shows_markup_as_text(response):
    return "<img src=x>" not in response.text and html.escape(MARKUP) in response.text


def rule(word, status=Status.BLOCKED):
    decisions.decide([word], status, reason="A test", by=None)


def log_in(guest, account, mine="yes"):
    """Through the real form, which is what hands a guest's rows to the account."""
    account.user.set_password("tiles-in-the-attic")
    account.user.save()
    fields = {"login": account.user.username, "password": "tiles-in-the-attic"}
    assert guest.post("/accounts/login/", fields).status_code == 302
    guest.user = account.user
    if mine and "guest_nicknames" in guest.session:
        guest.post("/accounts/guest/", {"mine": mine})
