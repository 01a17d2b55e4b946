"""A room that is played through the views."""

import html
from datetime import timedelta

from django.utils import timezone

from puzzles.together.rooms.heats import COUNTDOWN
from puzzles.together.rooms.models import Room
from tests.playing import Browser, attribute

EVERY_PART = "people standings team finds podium highlights totals"


def new_browser():
    browser = Browser(headers={"Accept": "text/html"})
    # The cheapest page that gives it a guest's cookie.
    assert browser.get("/offline/").cookies["guest"]
    return browser


def standings(response):
    names = map(html.unescape, attribute(response, "data-standing"))
    return dict(zip(names, map(int, attribute(response, "data-points")), strict=False))


def familiar(table):
    """The board's familiar answers, longest first."""
    return [answer for answer in table.answers if table.lexicon.is_familiar(answer.word)]


class Party:
    def __init__(self, time_machine, host=None, nickname=""):
        self.time_machine = time_machine
        self.host = host or new_browser()
        self.address = self.host.post("/rooms/new/", {"nickname": nickname}).url

    @property
    def room(self):
        return Room.objects.get(code=self.address.split("/")[2])

    def post(self, action, browser=None, **fields):
        return (browser or self.host).post(f"{self.address}{action}/", fields, follow=True)

    def page(self, browser=None):
        return (browser or self.host).get(self.address)

    def join(self, nickname, browser=None):
        browser = browser or new_browser()
        assert attribute(self.post("join", browser, nickname=nickname), "data-seen")
        return browser

    def seat(self, nickname):
        return self.room.seats.get(nickname=nickname)

    def wait(self, seconds):
        self.time_machine.move_to(timezone.now() + timedelta(seconds=seconds))

    def start(self, *players, host=None, **choices):
        """Gives each player's table, once the countdown is over."""
        self.post("start", host, **choices)
        self.wait(COUNTDOWN.seconds)
        tables = [player.open(self.address) for player in players or (self.ann, self.bob)]
        for table in tables:
            assert attribute(table.start(), "data-phase")[0] == "playing"
        return tables

    def end(self, host=None):
        return self.post("end", host, round=self.room.heat.number)

    def board(self, nickname, number=1):
        return Browser().get(f"/rooms/news/{self.seat(nickname).key}/board/{number}/")

    def news(self, nickname, seen="", parts=EVERY_PART):
        address = f"/rooms/news/{self.seat(nickname).key}/"
        return Browser().get(address, {"seen": seen, "parts": parts})
