"""The readership's figures, and that nothing which becomes of a reader changes them."""

from datetime import date, datetime, timedelta
from io import BytesIO

import pytest
from django.utils import timezone
from openpyxl import load_workbook

from puzzles.accounts.models import Player
from puzzles.core.models import Round
from puzzles.editing.readership import totals
from puzzles.editing.readership.models import ALL_GAMES, Adjustment, DayTotal, Figures
from puzzles.editing.upcoming.dailies import new_proof
from puzzles.operations.cleanup import clean_up
from tests.accounts.steps import PASSWORD, log_in
from tests.embedding.readers import NEWSPAPER, carry, reader
from tests.playing import Browser

PAGE = "/admin/readership/daytotal/"
DAY = timedelta(days=1)
MONDAY = date(2027, 3, 1)
TUESDAY = MONDAY + DAY


def figures():
    return totals.figures_between(MONDAY - 30 * DAY, timezone.localdate())


def find_a_word(browser, address="/hive/daily/"):
    table = browser.open(address)
    table.play(table.board.pool[-1])
    return table


def test_a_day_is_counted_by_game_and_a_reader_of_two_is_one_reader(alice, bob, guest):
    alice.open("/hive/daily/").win()
    find_a_word(alice, "/wheel/daily/").end()
    find_a_word(bob).send({"kind": "hint", "at": "0:0"})
    find_a_word(guest, "/wheel/daily/")
    assert figures() == {
        (MONDAY, "hive"): Figures(players=2, new=2, finishers=1, winners=1, helped=1),
        (MONDAY, "wheel"): Figures(players=2, new=2, finishers=1),
        (MONDAY, ALL_GAMES): Figures(players=3, new=3, finishers=1, winners=1, helped=1),
    }


def test_a_reader_returns_to_the_site_but_is_new_to_a_game(alice, time_machine):
    find_a_word(alice)
    time_machine.shift(DAY)
    find_a_word(alice)
    find_a_word(alice, "/wheel/daily/")
    assert [figures()[TUESDAY, key].returning for key in (ALL_GAMES, "hive", "wheel")] == [1, 1, 0]


def test_a_round_is_finished_when_its_clock_runs_out(alice, time_machine):
    alice.open("/hunt/daily/").start()
    assert figures()[MONDAY, "hunt"] == Figures(players=1, new=1)
    time_machine.shift(timedelta(minutes=10))
    assert figures()[MONDAY, "hunt"] == Figures(players=1, new=1, finishers=1)


def test_practice_proofs_replays_and_rounds_ended_unplayed_do_not_count(alice, bob, rita):
    find_a_word(alice, "/hive/standard/1/")
    alice.open("/wheel/daily/").end()
    hunt = alice.open("/hunt/daily/")
    hunt.start()
    hunt.end()
    replay = find_a_word(bob)
    Round.objects.filter(player=bob.player).update(attempt=2)
    find_a_word(rita, new_proof(replay.puzzle, rita.user).get_absolute_url())
    assert Round.objects.count() == 5
    assert figures() == {}


def test_archive_play_counts_apart_on_the_day_it_happens(alice):
    alice.open(f"/hive/daily/{MONDAY - 9 * DAY}/").win()
    find_a_word(alice, f"/hive/daily/{MONDAY - DAY}/")
    assert figures() == {(MONDAY, key): Figures(archive=1) for key in (ALL_GAMES, "hive")}


def test_a_result_counts_until_the_next_day_ends_however_late_it_is_added_up(db, time_machine):
    tables = [find_a_word(Browser.logged_in(name)) for name in ("ann", "ben", "cat", "dan")]
    for winner, quitter in (tables[:2], tables[2:]):
        time_machine.shift(DAY)
        winner.win()
        quitter.end()
    time_machine.shift(800 * DAY)
    assert figures()[MONDAY, "hive"] == Figures(players=4, new=4, finishers=2, winners=1)
    assert DayTotal.objects.count() == 2


def delete_account(browser):
    browser.user.delete()


def clean_up_guest(browser):
    Player.objects.filter(user=browser.user).update(
        user=None, guest_tag="gone", seen_at=timezone.now() - 500 * DAY
    )
    assert clean_up()["guests"] == 1


@pytest.mark.parametrize("remove", [delete_account, clean_up_guest])
@pytest.mark.parametrize("days_later", [0, 1, 3, 450])
def test_a_reader_who_has_gone_is_still_counted(alice, bob, time_machine, remove, days_later):
    """Nothing has stored a total beforehand, as on a site whose housekeeping is off."""
    alice.open("/hive/daily/").win()
    time_machine.shift(DAY)
    find_a_word(alice)
    find_a_word(bob)
    time_machine.shift(days_later * DAY)
    remove(alice)
    assert Round.objects.count() == 1
    expected = {
        (day, key): each
        for key in (ALL_GAMES, "hive")
        for day, each in [(MONDAY, Figures(1, 1, 1, 1)), (TUESDAY, Figures(players=2, new=1))]
    }
    assert figures() == expected
    time_machine.shift(5 * DAY)
    assert figures() == expected
    assert not Adjustment.objects.exists()


def test_a_login_changes_no_past_day_and_makes_two_readers_one_today(alice, guest, time_machine):
    alice.user.set_password(PASSWORD)
    alice.user.save()
    alice.force_login(alice.user)
    find_a_word(guest, "/wheel/daily/")
    for _ in range(2):
        time_machine.shift(DAY)
        alice.open("/hive/daily/").win()
        find_a_word(guest)
    before, today = figures(), timezone.localdate()
    assert before[TUESDAY, ALL_GAMES] == Figures(players=2, new=1, finishers=1, winners=1)

    log_in(guest, "alice")
    assert Player.objects.count() == 1
    one_reader = Figures(players=1, finishers=1, winners=1)
    expected = before | {(today, ALL_GAMES): one_reader, (today, "hive"): one_reader}
    assert figures() == expected
    time_machine.shift(5 * DAY)
    assert figures() == expected


def test_a_round_carried_from_a_frame_changes_no_past_day(guest, settings, time_machine):
    settings.EMBED_ORIGINS = [NEWSPAPER]
    framed = find_a_word(reader(), "/embed/hive/")
    find_a_word(guest)
    time_machine.shift(DAY)
    carry(framed, guest)
    assert Round.objects.count() == 1
    assert figures()[MONDAY, "hive"] == Figures(players=2, new=2)


def test_a_reader_who_leaves_while_a_day_is_added_up_counts_once(alice, time_machine, monkeypatch):
    find_a_word(alice)
    time_machine.shift(5 * DAY)
    tally = totals.tally

    def count_then_leave(rounds):
        counted = tally(rounds)
        monkeypatch.setattr(totals, "tally", tally)
        alice.user.delete()
        return counted

    monkeypatch.setattr(totals, "tally", count_then_leave)
    assert figures()[MONDAY, "hive"].players == 1


def test_the_page_and_the_spreadsheet_agree_and_name_nobody(alice, bob, rita):
    alice.open("/hive/daily/").win()
    find_a_word(bob, "/wheel/daily/")
    page = rita.get(PAGE)
    assert page.context["days"][0] == (MONDAY, [2, 2, 0, 1, 1, 0, 0])
    assert "alice" not in page.text
    assert rita.get(PAGE, {"game": "wheel"}).context["days"][0] == (MONDAY, [1, 1, 0, 0, 0, 0, 0])

    file = rita.get(f"{PAGE}readership.xlsx", {"first": MONDAY, "last": "2099-01-01"})
    rows = list(load_workbook(BytesIO(file.content)).active.values)
    assert rows[0][:4] == ("Date", "Game", "Players", "New")
    assert rows[1] == (datetime(2027, 3, 1), "All games", 2, 2, 0, 1, 1, 0, 0)  # noqa: DTZ001
    assert {row[1]: row[2] for row in rows[2:] if row[2]} == {"Word Wheel": 1, "Letter Hive": 1}


@pytest.mark.parametrize(
    ("query", "error"),
    [
        ("first=soon", "Enter a valid date"),
        ("first=2027-02-20&last=2027-02-10", "after the last"),
        ("first=9999-12-31&last=9999-12-31", "still to come"),
        ("first=0001-01-01", "10 years at most"),
        ("game=chess", "Select a valid choice"),
    ],
)
def test_a_bad_choice_is_explained(rita, query, error):
    for page in (PAGE, f"{PAGE}readership.xlsx", "/admin/readership/wordcounts/"):
        assert error in rita.get(f"{page}?{query}").text
