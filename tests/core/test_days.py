"""Which daily a player gets, and which date a round belongs to."""

from datetime import UTC, date, datetime, timedelta
from zoneinfo import ZoneInfo

import pytest

from puzzles.core.dealing import daily_puzzle, first_date
from puzzles.core.models import Puzzle
from puzzles.core.registry import games
from tests.playing import attribute

DAY, MINUTE, SECOND = timedelta(days=1), timedelta(minutes=1), timedelta(seconds=1)
MIDNIGHT = datetime(2027, 6, 2, tzinfo=UTC)
CHANGING_DAYS = [
    ("America/New_York", date(2027, 3, 14), 23),
    ("America/New_York", date(2027, 11, 7), 25),
    ("Australia/Lord_Howe", date(2027, 4, 4), 24.5),
    ("Australia/Lord_Howe", date(2027, 10, 3), 23.5),
    ("Pacific/Kiritimati", date(2027, 1, 1), 24),
    ("Pacific/Pago_Pago", date(2026, 12, 31), 24),
]


@pytest.fixture(autouse=True)
def _at_noon(time_machine):
    time_machine.move_to(MIDNIGHT - DAY / 2, tick=False)


def todays_date(browser):
    return browser.open("/wheel/daily/").puzzle.date


def streak(browser):
    return browser.get("/wheel/").context["daily"].streak.current


@pytest.mark.parametrize(("zone", "day", "hours"), CHANGING_DAYS)
def test_a_day_runs_from_midnight_to_midnight(guest, time_machine, zone, day, hours):
    guest.cookies["zone"] = zone
    begins = datetime(day.year, day.month, day.day, tzinfo=ZoneInfo(zone)).astimezone(UTC)
    ends = begins + timedelta(hours=hours)
    seen = []
    for moment in (begins - SECOND, begins, ends - SECOND, ends):
        time_machine.move_to(moment, tick=False)
        table = guest.open("/wheel/daily/")
        table.win()
        seen.append((table.puzzle.date, streak(guest)))
    assert seen == [(day - DAY, 1), (day, 2), (day, 2), (day + DAY, 3)]


def test_the_zone_is_the_setting_else_the_browsers_else_the_sites(alice, time_machine):
    time_machine.move_to(datetime(2027, 6, 2, 10, 30, tzinfo=UTC))
    alice.cookies["zone"] = "Nowhere/Special"
    assert todays_date(alice) == date(2027, 6, 2)
    alice.cookies["zone"] = "Pacific%2FKiritimati"
    assert todays_date(alice) == date(2027, 6, 3)
    alice.post("/accounts/", {"time_zone": "Pacific/Pago_Pago"})
    assert todays_date(alice) == date(2027, 6, 1)


def test_a_round_finished_after_midnight_belongs_to_the_first_day(alice, time_machine):
    time_machine.move_to(MIDNIGHT - MINUTE)
    table = alice.open("/wheel/daily/")
    assert "Today’s daily is ready" not in table.play(table.answers[0].word).text
    time_machine.move_to(MIDNIGHT + MINUTE)
    assert "Today’s daily is ready" in table.win().text
    assert (table.round.puzzle.date, table.round.won) == (date(2027, 6, 1), True)
    assert streak(alice) == 1
    assert alice.get("/wheel/").context["daily"].status == "new"
    assert attribute(alice.get("/wheel/daily/"), "data-found") == []


@pytest.mark.parametrize(("late", "expected"), [(10 * MINUTE - SECOND, 2), (10 * MINUTE, 0)])
def test_a_daily_can_be_started_for_ten_minutes_past_midnight(alice, time_machine, late, expected):
    time_machine.shift(-DAY)
    alice.open("/wheel/daily/").win()
    time_machine.shift(DAY)
    table = alice.open("/wheel/daily/")
    time_machine.move_to(MIDNIGHT + late)
    assert streak(alice) == min(expected, 1)
    table.win()
    assert streak(alice) == expected


@pytest.mark.parametrize(("won_at", "expected"), [(DAY - SECOND, 1), (DAY, 0)])
def test_a_daily_must_be_won_by_the_end_of_the_next_day(alice, time_machine, won_at, expected):
    table = alice.open("/wheel/daily/")
    table.start()
    time_machine.move_to(MIDNIGHT + won_at)
    table.win()
    assert table.round.won
    assert alice.get("/wheel/").context["daily"].streak.best == expected


def test_a_later_date_is_neither_dealt_nor_played(alice, bob):
    response = alice.get("/wheel/daily/2027-06-02/")
    assert (response.status_code, Puzzle.objects.count()) == (404, 0)
    assert "not out yet" in response.text

    bob.cookies["zone"] = "Pacific/Kiritimati"
    tomorrow = bob.open("/wheel/daily/2027-06-02/")
    assert alice.get(f"/wheel/play/{tomorrow.puzzle.key}/").status_code == 404
    table = alice.open("/wheel/daily/")
    table.url = tomorrow.url
    assert table.start().status_code == 404
    assert not tomorrow.puzzle.rounds.exists()


def test_moving_west_keeps_a_round_and_misses_no_day(alice, time_machine):
    alice.cookies["zone"] = "Pacific/Kiritimati"
    time_machine.move_to(datetime(2027, 5, 30, 10, 30, tzinfo=UTC))
    for days in (0, 1, 2):
        time_machine.shift(days * DAY)
        alice.open("/wheel/daily/").win()
    assert streak(alice) == 1
    alice.cookies["zone"] = "Pacific/Pago_Pago"
    assert todays_date(alice) == date(2027, 6, 1)
    assert alice.open("/wheel/daily/2027-06-03/").round.won
    # The 2nd lies ahead again.
    assert streak(alice) == 3


@pytest.mark.parametrize("game", games())
def test_any_date_is_dealt_on_demand_and_once_for_all(guest, alice, time_machine, game):
    time_machine.move_to(datetime(2127, 2, 28, 12, tzinfo=UTC))
    alice.force_login(alice.user)
    puzzle = guest.open(f"/{game}/daily/").puzzle
    assert puzzle.date == date(2127, 2, 28)
    assert alice.open(f"/{game}/daily/2127-02-28/").puzzle == puzzle


def test_the_archive_begins_a_month_before_the_sites_first_puzzle(guest, time_machine):
    guest.open("/wheel/daily/")
    time_machine.shift(100 * DAY)
    assert first_date() == date(2027, 5, 1)
    assert guest.get("/wheel/daily/2027-05-01/").status_code == 200
    assert "The archive begins on 1 May 2027." in guest.get("/wheel/daily/2027-04-30/").text


def test_no_letters_repeat_in_a_year(db, settings):
    """Letter Hive has the fewest letter sets: left to chance, a year would repeat dozens."""
    settings.SECRET_KEY = "seeded"
    year = [daily_puzzle(games()["hive"], date(2027, 1, 1) + n * DAY) for n in range(366)]
    assert len({frozenset(puzzle.board.letters) for puzzle in year}) == 366


@pytest.mark.parametrize("game", games())
def test_a_daily_depends_on_the_sites_secret(db, settings, game):
    boards = []
    for settings.SECRET_KEY in ("one site", "another site", "one site"):
        puzzle = daily_puzzle(games()[game], date(2027, 6, 1))
        boards.append(puzzle.board)
        puzzle.delete()
    assert boards[0] == boards[2] != boards[1]
