import re
from datetime import date, timedelta

import pytest

from puzzles.core.models import Puzzle
from tests.playing import attribute

DAY = timedelta(days=1)


def marks(response):
    """The marks on each day that has any, by its day of the month."""
    days = re.findall(r'data-date="\d+-\d+-(\d+)"(.*?)</a>', response.text, re.DOTALL)
    marked = {int(day): re.findall(r'data-mark="(\w+)"', html) for day, html in days}
    return {day: names for day, names in marked.items() if names}


def test_it_runs_from_the_first_date_to_today(guest):
    january = guest.get("/wheel/archive/?month=2027-01")
    assert attribute(january, "data-date") == [f"2027-01-{day}" for day in range(20, 32)]
    assert 'rel="prev"' not in january.text
    assert 'rel="next" href="?month=2027-02"' in january.text

    march = guest.get("/wheel/archive/")
    assert attribute(march, "data-date") == ["2027-03-01"]
    assert 'rel="prev" href="?month=2027-02"' in march.text
    assert 'rel="next"' not in march.text


def test_today_is_the_players_own(guest):
    guest.cookies["zone"] = "Pacific/Kiritimati"
    assert attribute(guest.get("/hive/archive/"), "data-date") == ["2027-03-01", "2027-03-02"]


def test_a_first_date_still_to_come_leaves_today(guest, settings):
    settings.FIRST_DATE = date(2030, 1, 1)
    assert attribute(guest.get("/hive/archive/"), "data-date") == ["2027-03-01"]


@pytest.mark.parametrize(
    ("month", "message"),
    [
        ("2026-12", "The archive begins on 20 January 2027."),
        ("0001-01", "The archive begins on 20 January 2027."),
        ("2027-04", "not out yet"),
        ("9999-12", "not out yet"),
        ("2027-13", "written like 2027-01"),
        ("March", "written like 2027-01"),
    ],
)
def test_a_month_outside_it_is_refused_with_the_reason(guest, month, message):
    response = guest.get("/wheel/archive/", {"month": month})
    assert response.status_code == 404
    assert message in response.text


def test_looking_deals_nothing(alice):
    assert alice.get("/chute/archive/?month=2027-02").status_code == 200
    assert not Puzzle.objects.exists()


def test_each_result_has_its_own_mark(alice, bob, time_machine):
    for _ in range(7):
        alice.open("/wheel/daily/").win()
        time_machine.shift(DAY)
    time_machine.shift(2 * DAY)
    lost = alice.open("/wheel/daily/")
    lost.start()
    lost.end()
    time_machine.shift(DAY)
    alice.open("/wheel/daily/").start()
    on_the_day = {day: ["won"] for day in range(1, 8)} | {10: ["lost"], 11: ["open"]}
    assert marks(alice.get("/wheel/archive/")) == on_the_day | {8: ["forgiven"]}

    alice.open("/wheel/daily/2027-03-08/").win()
    alice.open("/wheel/daily/2027-03-09/").win()
    page = alice.get("/wheel/archive/")
    assert marks(page) == on_the_day | {8: ["forgiven", "later"], 9: ["later"]}
    assert "March: Forgiven. Won later." in page.text
    assert "9 of 11 won" in page.text
    assert marks(alice.get("/hive/archive/")) == marks(bob.get("/wheel/archive/")) == {}


def test_it_is_linked_from_the_game_the_ending_and_the_stats(alice):
    table = alice.open("/wheel/daily/2027-02-03/")
    table.play(table.board.source)
    assert "/wheel/archive/?month=2027-02" in attribute(table.end(), "href")
    assert "/wheel/archive/" in attribute(alice.get("/wheel/"), "href")
    assert "/wheel/archive/" in attribute(alice.get("/stats/"), "href")


def test_wrong_method_and_unknown_game(guest):
    assert guest.post("/wheel/archive/").status_code == 405
    assert guest.get("/chess/archive/").status_code == 404
