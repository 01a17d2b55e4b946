from types import SimpleNamespace

from django.template import Context, Template

from puzzles.accounts.visitors import Visitor
from puzzles.core.registry import games
from tests.playing import attribute

SLUGS = list(games())


def way_on(table):
    visitor = Visitor(table.browser.get("/").wsgi_request)
    context = Context({"visitor": visitor, "puzzle": table.puzzle})
    return SimpleNamespace(text=Template("{% load today %}{% way_on %}").render(context))


def test_the_way_on_leads_through_every_daily_and_then_home(alice):
    address, seen = f"/{SLUGS[1]}/daily/", []
    for _ in SLUGS:
        table = alice.open(address)
        table.win()
        seen.append(table.puzzle.slug)
        assert '1<span class="streak-unit">' in way_on(table).text
        address = attribute(way_on(table), "href")[0]
    assert (seen, address) == ([*SLUGS[1:], SLUGS[0]], "/")


def test_an_unplayed_daily_comes_before_an_unfinished_one(alice):
    first, unfinished, *others = (alice.open(f"/{slug}/daily/") for slug in SLUGS)
    first.win()
    unfinished.start()
    assert attribute(way_on(first), "data-way-on") == [SLUGS[2]]
    for table in others:
        table.win()
    assert f"Finish {unfinished.puzzle.game.title}" in way_on(first).text
