import json
from datetime import timedelta
from io import StringIO

import pytest
from django.core.management import call_command

from puzzles.accounts.models import Player
from puzzles.core.models import Puzzle, Round
from puzzles.together.duels.models import Duel
from tests.appeals.steps import appeal
from tests.duels.duelling import accept, challenge, play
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


def test_a_live_duel_or_a_recent_appeal_keeps_a_guest(db, time_machine):
    challenger, opponent, appellant = guests = [Browser() for _ in range(3)]
    for browser in guests:
        play_a_word(browser, "/wheel/small/1/")
    time_machine.shift(timedelta(days=181))
    accept(opponent, challenge(challenger))
    appeal(appellant, "ruzzle")
    assert clean_up()["guests"] == 0
    time_machine.shift(timedelta(days=8))
    assert clean_up()["guests"] == 2
    assert Player.objects.get().appeals.exists()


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
