import json
from datetime import timedelta
from io import StringIO

import pytest
from django.core.management import call_command

from puzzles.accounts.models import Player
from puzzles.core.models import Puzzle, Round
from tests.playing import Browser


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


def test_only_guests_who_have_stopped_playing_go(alice, time_machine):
    gone, returning = Browser(), Browser()
    for browser in (alice, gone, returning):
        play_a_word(browser, "/wheel/small/1/")
    time_machine.shift(timedelta(days=170))
    play_a_word(returning, "/wheel/small/1/", 1)
    assert clean_up()["guests"] == 0

    time_machine.shift(timedelta(days=11))
    assert clean_up("--dry-run")["guests"] == 1
    assert Player.objects.count() == 3
    assert clean_up()["guests"] == 1
    assert sorted(Round.objects.values_list("word_count", flat=True)) == [1, 2]
    assert clean_up("--days", "10")["guests"] == 1
    assert Round.objects.get().player == alice.player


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
