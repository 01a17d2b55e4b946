"""The home page's way back to open rounds, and its day at a glance."""

import html
import re
from datetime import timedelta

from puzzles.core import unfinished
from puzzles.core.registry import daily_series
from puzzles.core.views import pages
from tests.playing import attribute

DAY = timedelta(days=1)


def links(browser, url="/"):
    main = re.search("<main>.*</main>", browser.get(url).text, re.DOTALL)[0]
    return set(re.findall(r'<a [^>]*href="(.*?)"', main))


def text(browser):
    return " ".join(html.unescape(re.sub("<.*?>", "", browser.get("/").text)).split())


def test_every_open_round_is_linked_by_its_own_address(alice, bob):
    addresses = ["/wheel/standard/1/", "/hunt/classic/2/", "/hive/daily/2027-02-10/"]
    addresses += ["/hive/daily/2027-03-01/", "/chute/standard/3/"]
    for address in addresses:
        alice.open(address).start()
    alice.open("/wheel/daily/2027-02-20/").win()
    alice.open("/wheel/standard/4/").end()
    alice.open("/wheel/standard/4/?attempt=2").start()
    expected = {*addresses, "/wheel/daily/2027-02-20/", "/wheel/standard/4/?attempt=2"}
    assert expected <= links(alice)
    assert "/wheel/standard/4/" not in links(alice)
    assert not expected & links(bob)
    assert {"/chute/standard/3/"} == expected & links(alice, "/chute/")


def test_a_round_leaves_the_list_when_its_clock_runs_out(alice, time_machine):
    alice.open("/hunt/classic/2/").start()
    time_machine.shift(timedelta(minutes=10))
    assert "Pick up where" not in text(alice)


def test_rounds_that_do_not_fit_are_on_pages_of_their_own(alice, monkeypatch):
    for module in (unfinished, pages):
        monkeypatch.setattr(module, "PAGE_SIZE", 4)
    addresses = {f"/wheel/standard/{number}/" for number in range(1, 7)}
    for address in addresses:
        alice.open(address).start()
    assert len(addresses & links(alice)) == 4
    assert "3 more open rounds" in text(alice)
    assert "/rounds/" in links(alice)
    assert addresses <= links(alice, "/rounds/") | links(alice, "/rounds/?page=2")


def test_home_says_when_yesterdays_puzzle_can_save_a_streak(alice, time_machine):
    alice.open("/wheel/daily/").win()
    time_machine.shift(DAY)
    table = alice.open("/wheel/daily/")
    table.start()
    assert "streak." not in text(alice)
    time_machine.shift(DAY)
    assert "Win yesterday’s Word Wheel today to save your 1-day streak." in text(alice)
    table.win()
    assert "to save your" not in text(alice)
    assert "2-day streak" in text(alice)


def test_a_round_begun_a_day_late_promises_no_streak(alice):
    alice.open("/wheel/daily/2027-02-28/").start()
    assert "counts for your streak" not in text(alice)


def test_the_day_at_a_glance_comes_once_every_daily_is_done(alice, time_machine):
    time_machine.move_to("2027-03-01T12:00Z", tick=False)
    alice.cookies["zone"] = "Asia/Kolkata"
    *won, last = (alice.open(f"/{slug}/daily/") for slug in daily_series())
    for table in won:
        table.win()
    last.start()
    assert "New puzzles in" not in text(alice)
    last.end()
    assert f"You won {len(won)} of {len(daily_series())}" in text(alice)
    assert "New puzzles in 6 h 30 min" in text(alice)
    shared = re.search("<textarea.*?>(.*?)</textarea>", alice.get("/").text, re.DOTALL)[1]
    heading, *lines, address = shared.splitlines()
    assert heading == f"Letterloft, 1 March 2027: {len(won)} of {len(daily_series())} won"
    assert [line.startswith("🏆") for line in lines] == [True] * len(won) + [False]
    assert address == "http://testserver/daily/2027-03-01/"


def test_the_countdown_allows_for_a_clock_change(alice, time_machine):
    time_machine.move_to("2027-03-28T00:30Z", tick=False)
    alice.cookies["zone"] = "Europe/London"
    for slug in daily_series():
        alice.open(f"/{slug}/daily/").send({"kind": "start"}, {"kind": "end"})
    assert attribute(alice.get("/"), "data-seconds-left") == [str(22 * 3600 + 1800)]
