import json
from datetime import timedelta
from io import StringIO
from itertools import pairwise

import pytest
from django.core.management import call_command
from django.db import connection
from django.test.utils import CaptureQueriesContext

from puzzles.accounts.models import Player
from puzzles.accounts.player_data import BATCH
from puzzles.core.models import Puzzle, Round
from puzzles.operations import cleanup
from puzzles.together.duels.models import Duel
from tests.appeals.steps import appeal
from tests.authoring.making import join, make, own
from tests.duels.duelling import accept, challenge, page, play, stage
from tests.playing import Browser
from tests.support.histories import fill_history


def clean_up(*arguments):
    output = StringIO()
    call_command("cleanup", "--json", *arguments, stdout=output)
    return json.loads(output.getvalue())


def play_a_word(browser, url, index=0):
    table = browser.open(url)
    table.play(table.answers[index].word)
    return table


@pytest.fixture(autouse=True)
def _clock(time_machine):
    time_machine.move_to("2027-01-01 12:00Z")


def test_only_old_unplayed_practice_puzzles_go(alice, time_machine):
    unplayed = alice.open("/wheel/small/1/")
    # Now this process holds the puzzle in memory.
    unplayed.send()
    kept = [play_a_word(alice, "/wheel/small/2/"), alice.open("/wheel/daily/")]
    time_machine.shift(timedelta(days=31))
    kept.append(alice.open("/wheel/small/3/"))
    assert clean_up()["puzzles"] == 1
    assert set(Puzzle.objects.all()) == {table.puzzle for table in kept}

    refusal = unplayed.play(unplayed.answers[0].word)
    assert refusal.status_code == 404
    assert "Reload" in refusal.text
    assert play_a_word(alice, "/wheel/small/1/").board == unplayed.board


def test_only_expired_sessions_go(alice, time_machine):
    time_machine.shift(timedelta(days=366))
    bob = Browser.logged_in("bob")
    assert clean_up()["sessions"] == 1
    assert bob.get("/").context["user"] == bob.user


def test_an_unplayed_custom_board_goes_and_can_be_made_again(alice, time_machine):
    def make(letters):
        return alice.post("/hunt/solver/play/", {"letters": letters}).url

    alice.open(make("teamrsino"))
    played = alice.open(make("catxxxxxx"))
    played.start()
    time_machine.shift(timedelta(days=31))
    assert clean_up()["puzzles"] == 1
    assert Puzzle.objects.get() == played.puzzle
    assert make("catxxxxxx") == played.puzzle.get_absolute_url()
    assert alice.open(make("teamrsino")).start().status_code == 200


def test_a_duel_goes_once_it_has_no_seat_taken_and_no_round(alice, bob, time_machine):
    challenge(alice)
    half_empty, played = challenge(bob), challenge(alice)
    accept(alice, half_empty)
    accept(bob, played)
    play(bob, played, 1)
    alice.user.delete()
    Duel.objects.filter(pk=played.pk).update(opponent=None)
    time_machine.shift(timedelta(days=31))
    assert clean_up()["puzzles"] == 1
    assert set(Duel.objects.all()) == {half_empty, played}


def test_a_guest_lasts_as_long_as_the_cookie_that_a_visit_renews(alice, time_machine):
    gone, looking = Browser(), Browser()
    for browser in (alice, gone, looking):
        play_a_word(browser, "/wheel/small/1/")
    time_machine.shift(timedelta(days=399))
    assert looking.get("/").cookies["guest"]["max-age"] == 400 * 24 * 3600
    assert clean_up()["guests"] == 0

    time_machine.shift(timedelta(days=399))
    assert clean_up("--dry-run")["guests"] == 1
    assert Round.objects.count() == 3
    assert clean_up()["guests"] == 1
    assert Round.objects.count() == 2
    assert clean_up("--days", "10")["guests"] == 1
    assert Round.objects.get().player.user == alice.user


def test_a_guests_visits_cost_one_write_a_day(guest, time_machine):
    play_a_word(guest, "/wheel/small/1/")
    time_machine.shift(timedelta(days=1))
    with CaptureQueriesContext(connection) as queries:
        for _ in range(3):
            guest.get("/")
    assert sum(query["sql"].startswith('UPDATE "accounts_player"') for query in queries) == 1


def come_back(browser, time_machine):
    """After every cookie has run out."""
    time_machine.shift(timedelta(days=402))
    clean_up()
    browser.force_login(browser.user)


def test_a_teacher_keeps_the_results_of_a_pupil_who_has_gone(alice, time_machine):
    authored = make(alice)
    table = join(authored, "Samira")
    table.play("apple")
    play_a_word(table.browser, "/wheel/small/1/")
    come_back(alice, time_machine)
    [row] = alice.get(own(authored, "results")).context["results"].rows
    assert (row.nickname, row.round.word_count) == ("Samira", 1)
    assert Round.objects.count() == 1

    alice.post(own(authored, "delete"))
    clean_up()
    assert Player.objects.get() == alice.player
    assert not Round.objects.exists()


def test_a_teacher_keeps_the_result_but_not_the_name_of_a_deleted_account(alice, bob, time_machine):
    authored = make(alice)
    join(authored, "Roberto", bob).play("apple")
    play_a_word(bob, "/wheel/small/1/")
    bob.user.delete()
    assert Round.objects.count() == 1
    come_back(alice, time_machine)
    [row] = alice.get(own(authored, "results")).context["results"].rows
    assert (row.nickname, row.round.word_count) == ("Deleted player", 1)


@pytest.mark.parametrize("deletes_rounds", [False, True])
def test_a_duel_stays_in_the_record_until_both_have_gone(alice, time_machine, deletes_rounds):
    rival, duel = Browser(), challenge(alice)
    accept(rival, duel)
    play(alice, duel, 2)
    play(rival, duel, 1)
    if deletes_rounds:
        rival.post("/accounts/delete/", {"sure": "on"})
    come_back(alice, time_machine)
    assert stage(alice, duel) == "won"
    assert page(alice, duel).context["record"] == {"won": 1, "lost": 0, "drawn": 0}

    alice.user.delete()
    clean_up()
    assert not any(model.objects.exists() for model in (Player, Round, Duel, Puzzle))


def test_an_appeal_stays_for_the_reviewers(guest, time_machine):
    play_a_word(guest, "/wheel/small/1/")
    appeal(guest, "ruzzle")
    time_machine.shift(timedelta(days=402))
    assert clean_up()["guests"] == 0
    assert Player.objects.get().appeals.exists()


def test_by_itself_it_spares_a_board_that_a_link_still_opens(alice, time_machine):
    link = alice.post("/hunt/solver/play/", {"letters": "teamrsino"}).url
    alice.open("/wheel/small/1/")
    time_machine.shift(timedelta(days=31))
    assert cleanup.clean_up()["puzzles"] == 0
    assert alice.get(link).status_code == 200


def test_no_transaction_takes_more_than_a_batch_of_a_long_history(guest, time_machine, monkeypatch):
    play_a_word(guest, "/wheel/small/1/")
    fill_history(Player.objects.get(), 30)
    time_machine.shift(timedelta(days=402))
    monkeypatch.setattr(cleanup, "WINDOW", 60)
    left = [Round.objects.count()]
    monkeypatch.setattr(cleanup.time, "sleep", lambda _: left.append(Round.objects.count()))
    assert clean_up()["guests"] == 1
    assert left[0] > 2 * cleanup.WINDOW
    assert left[-1] == 0
    assert max(before - after for before, after in pairwise(left)) == BATCH
