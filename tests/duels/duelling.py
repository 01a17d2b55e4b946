"""Duels through the views."""

from puzzles.together.duels.models import Duel
from tests.playing import attribute


def duel_at(response):
    return Duel.objects.get(puzzle__key=response.url.split("/")[2])


def challenge(browser):
    return duel_at(browser.post("/duels/new/"))


def accept(browser, duel):
    response = browser.post(f"{duel.get_absolute_url()}accept/")
    duel.refresh_from_db()
    return response


def ask_rematch(browser, duel):
    return browser.post(f"{duel.get_absolute_url()}rematch/")


def play(browser, duel, count, *, end=True):
    """Play the grid's longest words, and return them."""
    table = browser.open(duel.puzzle.get_absolute_url())
    words = [answer.word for answer in table.answers[:count]]
    table.start()
    table.play(*words)
    if end:
        table.end()
    return words


def play_short_words(browser, duel, count):
    """A few of these fall short of par on any grid, where two long ones may reach it."""
    table = browser.open(duel.puzzle.get_absolute_url())
    table.start()
    table.play(*[answer.word for answer in table.answers[-count:]])
    table.end()


def page(browser, duel):
    return browser.get(duel.get_absolute_url())


def stage(browser, duel):
    return attribute(page(browser, duel), "data-stage")[0]
