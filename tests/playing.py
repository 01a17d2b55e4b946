"""Plays through the views, sending what a page's script would send."""

import json
import re
import secrets
from collections import Counter
from functools import partial

from django.contrib.auth.models import User
from django.test.client import Client, ClientHandler

from puzzles.accounts.models import Player
from puzzles.core.models import Round
from puzzles.web.admission import admit
from tests.games import own_module, winning_moves


def attribute(response, name):
    """Each value of an attribute in a response."""
    return re.findall(rf'\s{name}="([^"]*)"', response.text)


class AdmittingHandler(ClientHandler):
    """Admits a request as the server does, and serves it on the test's own thread."""

    def __call__(self, environ):
        return admit(environ, partial(super().__call__, environ))


class Browser(Client):
    user = None

    def __init__(self, enforce_csrf_checks=False, **options):
        super().__init__(**options)
        self.handler = AdmittingHandler(enforce_csrf_checks)

    @classmethod
    def logged_in(cls, username):
        browser = cls()
        browser.user = User.objects.get_or_create(username=username)[0]
        browser.force_login(browser.user)
        return browser

    def request(self, **request):
        response = super().request(**request)
        if not response.streaming and response.content.lstrip().startswith(b"<!DOCTYPE"):
            # A script that looks an id up would get the first of the two.
            ids = Counter(attribute(response, "id"))
            assert not [each for each in ids if ids[each] > 1], "An id is used twice"
        return response

    @property
    def player(self):
        return Player.objects.get_or_create(user=self.user)[0]

    def open(self, url):
        return Table(self, url)


class Table:
    """One open puzzle page. Each move returns the server's response."""

    def __init__(self, browser, url):
        self.browser = browser
        self.page = browser.get(url)
        assert self.page.status_code == 200, self.page.text
        state = self.page.context["state"]
        self.puzzle, self.board, self.lexicon = state.puzzle, state.puzzle.board, state.lexicon
        self.url = f"/{self.puzzle.slug}/play/{self.puzzle.key}/moves/"
        owner = re.search('name="owner" value="(.*?)"', self.page.text)[1]
        self.fields = {"owner": owner, "attempt": state.attempt, "phase": state.phase}

    @property
    def answers(self):
        return self.puzzle.game.answers(self.board, self.lexicon)

    @property
    def round(self):
        """The puzzle's round, for a guest its only one."""
        rounds = Round.objects.filter(puzzle=self.puzzle, attempt=self.fields["attempt"])
        return rounds.get(player__user=self.browser.user)

    def send(self, *moves, **fields):
        keyed = [{"key": secrets.token_hex(8), **move} for move in moves]
        data = {**self.fields, "moves": json.dumps(keyed), **fields}
        response = self.browser.post(self.url, data, headers={"HX-Request": "true"})
        if response.status_code == 200:
            self.fields["phase"] = attribute(response, "data-phase")[0]
        return response

    def verdict(self, **move):
        """The code of the verdict on one move, such as "accepted" or "too_short"."""
        return attribute(self.send(move), "data-verdict")[0]

    def start(self):
        return self.send({"kind": "start"})

    def play(self, *words):
        return self.send(*({"word": word} for word in words))

    def end(self):
        return self.send({"kind": "end"})

    @property
    def winning_moves(self):
        return winning_moves(self.puzzle.game, self.board, self.lexicon)

    def win(self):
        self.start()
        return self.send(*self.winning_moves)

    def follow(self, route):
        """Play a route from the start, in a game that has routes."""
        return self.send(*own_module(self.puzzle.slug, "playing").moves_along(self.board, route))
