"""An authored puzzle as a daily, and the dailies that making one must not give away."""

from datetime import date

import pytest
from django.urls import reverse

from lexicon.live import current_lexicon
from puzzles.core.dealing import daily_puzzle
from puzzles.core.models import Puzzle
from puzzles.core.registry import games
from puzzles.core.scheduling import schedule_daily
from puzzles.editing.authoring import editing
from puzzles.editing.authoring.forms import makeable_games
from puzzles.editing.authoring.models import AuthoredPuzzle
from tests.authoring.making import afresh, join, make, own, play_address, post_words, set_as_daily
from tests.playing import Browser, attribute
from tests.together import log_in

TODAY, CHRISTMAS = date(2027, 3, 1), date(2027, 12, 25)
REFUSAL = "would give away a current daily"


def logged_in_later(browser):
    return Browser.logged_in(browser.user.username)


@pytest.mark.parametrize("day", [date(2027, 2, 28), TODAY, date(2027, 3, 2)], ids=str)
def test_no_time_zones_daily_can_be_made_whether_or_not_the_word_is_right(alice, day):
    board = daily_puzzle(games()["wheel"], day).board
    for word in (max(board.pool, key=len), board.letters):
        page = post_words(alice, word, "wheel")
        assert REFUSAL in page.text
        assert not attribute(page, "data-left-out")
    assert (
        REFUSAL in alice.post(own(make(alice, "wonderful", "wheel"), "words"), {"words": word}).text
    )


def test_a_guess_at_a_hidden_word_is_not_confirmed(alice):
    final = daily_puzzle(games()["scramble"], TODAY).board.final.word
    authored = make(alice, final)
    assert "hidden for now" not in alice.get(own(authored)).text
    assert join(authored).verdict(word=final) == "accepted"


def test_one_who_has_ended_a_daily_cannot_pass_its_answers_on(alice, guest):
    daily = alice.open("/wheel/daily/")
    daily.end()
    authored = make(alice, max(daily.board.pool, key=len), "wheel")
    assert REFUSAL in guest.post(authored.get_absolute_url(), {"nickname": "Sam"}, follow=True).text


def test_an_older_puzzle_hides_its_answers_while_a_daily_has_its_letters(alice):
    authored = make(alice, "education", "wheel")
    assert attribute(alice.get(own(authored)), "data-pool")
    authored.puzzle.copy_as("daily", date=TODAY).save()
    page = alice.get(own(authored))
    assert "hidden for now" in page.text
    assert "auction" not in page.text
    assert alice.get(play_address(authored)).status_code == 404


def test_an_authors_own_try_out_spoils_nothing_for_them(alice):
    alice.open(play_address(make(alice, "education", "wheel"))).play("auction")
    assert "auction" in alice.get(own(make(alice, "education", "wheel"))).text


@pytest.mark.parametrize("game", makeable_games(), ids=str)
def test_a_daily_has_its_credit_and_its_own_words(alice, bob, rita, game):
    authored = make(alice, "Priya Zoltanski Brenwyk", game.slug)
    alice.post(own(authored, "text"), {"title": "Names", "byline": "Class 4", "note": "Enjoy!"})
    dealt = daily_puzzle(game, TODAY) if game.slug == "wheel" else None
    set_as_daily(rita, authored, TODAY)
    assert schedule_daily(game, TODAY, current_lexicon())[0] != dealt
    assert "Names" in rita.get(reverse("admin:previews_comingdaily_day", args=[game, TODAY])).text

    table = bob.open(reverse("daily", args=[game]))
    assert "By <bdi>Class 4</bdi>" in table.page.text
    assert "Enjoy!" in table.page.text
    table.win()
    table.end()
    assert (table.round.won, table.round.ranked) == (True, True)
    ending = bob.get(reverse("daily", args=[game]))
    assert attribute(ending, "data-theme-word") == authored.puzzle.own_words
    assert bob.get(reverse("stats")).status_code == 200


def test_nobody_who_has_seen_it_is_ranked(alice, bob, rita, time_machine):
    authored = make(alice)
    join(authored, "Bob", bob)
    carol, dave = Browser.logged_in("carol"), Browser.logged_in("dave")
    as_guest = join(authored, "Carol").browser
    set_as_daily(rita, authored, CHRISTMAS)
    log_in(as_guest, carol)
    time_machine.move_to("2027-12-25T12:00Z")
    ranked = {}
    for each in (alice, bob, carol, dave, rita):
        table = logged_in_later(each).open("/scramble/daily/")
        table.play("apple")
        ranked[each.user.username] = table.round.ranked
    assert [name for name in ranked if ranked[name]] == ["dave"]


def test_its_link_is_shut_until_the_daily_is_over_everywhere(alice, rita, guest, time_machine):
    authored = make(alice, title="Week 1")
    looked = join(authored, "Looked")
    set_as_daily(rita, authored, CHRISTMAS)
    assert looked.play("apple").status_code == 404
    assert "set as a daily" in alice.post(own(authored, "layout"), follow=True).text
    daily = afresh(authored).daily
    assert guest.get(reverse("play", args=["scramble", daily.key])).status_code == 404
    for moment in ("2027-03-01T12:00Z", "2027-12-26T11:00Z"):
        time_machine.move_to(moment)
        page = guest.post(authored.get_absolute_url(), {"nickname": "Sam"})
        assert "This puzzle is a daily" in page.text
        assert "Week 1" not in page.text
    time_machine.move_to("2027-12-28T12:00Z")
    assert join(authored).verdict(word="apple") == "accepted"


def test_only_a_reviewer_sets_one_and_only_on_a_free_coming_date(alice, bob, rita):
    authored, other = make(alice), make(alice, "planet")
    assert set_as_daily(alice, authored, CHRISTMAS).status_code == 403
    bob.open("/scramble/daily/").end()
    assert "Someone has started" in set_as_daily(rita, authored, TODAY).text
    assert "from today to a year ahead" in set_as_daily(rita, authored, date(2027, 2, 28)).text
    set_as_daily(rita, authored, CHRISTMAS)
    assert "Withdraw it first" in set_as_daily(rita, other, CHRISTMAS).text
    assert "a daily already" in set_as_daily(rita, authored, date(2027, 12, 24)).text
    assert AuthoredPuzzle.objects.exclude(daily=None).get() == authored


def test_withdrawing_or_taking_it_down_frees_the_date(alice, rita):
    authored = make(alice)
    set_as_daily(rita, authored, CHRISTMAS)
    rita.post(reverse("admin:authoring_authoreddaily_withdraw", args=[authored.code]))
    assert not Puzzle.objects.filter(date=CHRISTMAS).exists()
    set_as_daily(rita, authored, CHRISTMAS)
    editing.take_down(afresh(authored))
    assert not Puzzle.objects.filter(date=CHRISTMAS).exists()


def test_a_started_daily_that_is_taken_down_loses_only_its_credit(alice, bob, rita):
    authored = make(alice, title="Week 1")
    set_as_daily(rita, authored, TODAY)
    table = bob.open("/scramble/daily/")
    assert "Week 1" in table.page.text
    table.play("apple")
    editing.take_down(afresh(authored))
    assert "Week 1" not in bob.get("/scramble/daily/").text
    assert table.verdict(word="priya") == "accepted"
