import re
from types import SimpleNamespace

from django.template import Context, Template

from puzzles.accounts.visitors import Visitor
from puzzles.core.registry import daily_series
from tests.playing import attribute

SLUGS = list(daily_series())


def next_puzzle(table):
    visitor = Visitor(table.browser.get("/").wsgi_request)
    context = Context({"visitor": visitor, "puzzle": table.puzzle})
    return SimpleNamespace(text=Template("{% next_puzzle %}").render(context))


def test_the_next_puzzle_link_leads_through_every_daily_and_then_home(alice):
    address, seen = f"/{SLUGS[1]}/daily/", []
    for _ in SLUGS:
        table = alice.open(address)
        table.win()
        seen.append(str(table.puzzle.series))
        assert '1<span class="streak-unit">' in next_puzzle(table).text
        address = attribute(next_puzzle(table), "href")[0]
    assert (seen, address) == ([*SLUGS[1:], SLUGS[0]], "/")


def test_an_unplayed_daily_comes_before_an_unfinished_one(alice):
    first, unfinished, *others = (alice.open(f"/{slug}/daily/") for slug in SLUGS)
    first.win()
    unfinished.start()
    assert attribute(next_puzzle(first), "data-next-puzzle") == [SLUGS[2]]
    for table in others:
        table.win()
    assert f"Continue {unfinished.puzzle.game.title}" in next_puzzle(first).text


def test_the_next_puzzle_is_not_the_main_thing_while_the_clock_runs(alice):
    table = alice.open("/hunt/daily/")
    table.win()
    link = r'class="([^"]*)"[^>]*data-next-puzzle'
    assert re.findall(link, alice.get(table.url.replace("moves", "next")).text) == ["button"]
    assert re.findall(link, table.end().text) == ["button primary"]
