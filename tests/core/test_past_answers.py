import re
from datetime import timedelta

import pytest
from django.utils import timezone

from puzzles.core.models import Round
from puzzles.core.registry import games
from puzzles.core.stats import stats_by_mode
from tests.playing import attribute

WHEEL = "/wheel/daily/2027-03-01/answers/"


def agree(browser, url):
    owner = re.search('name="owner" value="(.*?)"', browser.get(url).text)[1]
    return browser.post(url, {"owner": owner}, follow=True)


def ticked(page):
    return re.findall(r'data-answer="(\w+)"[^>]* data-yours', page.text)


def test_an_open_round_is_ended_only_once_the_player_agrees(alice, time_machine):
    table = alice.open("/wheel/daily/")
    word = table.answers[-1].word
    table.play(word)
    time_machine.shift(timedelta(days=1))
    asking = alice.get(WHEEL)
    assert "it would count for your streak" in asking.text
    assert attribute(asking, "data-answer") == []
    assert table.round.closes_at is None

    page = agree(alice, WHEEL)
    assert sorted(attribute(page, "data-answer")) == sorted(a.word for a in table.answers)
    assert ticked(page) == [word]
    assert stats_by_mode(alice.player, timezone.now())["wheel", "standard"].lost == 1


def test_a_round_that_is_over_needs_no_asking(alice, time_machine):
    table = alice.open("/hunt/daily/")
    table.win()
    time_machine.shift(timedelta(days=1))
    assert len(ticked(alice.get("/hunt/daily/2027-03-01/answers/"))) == table.round.word_count


@pytest.mark.parametrize("slug", games())
def test_looking_at_an_unplayed_day_is_no_loss_and_cannot_become_a_win(alice, slug, time_machine):
    table = alice.open(f"/{slug}/daily/2027-02-28/")
    page = agree(alice, f"/{slug}/daily/2027-02-28/answers/")
    assert attribute(page, "data-answer")
    assert ticked(page) == []
    table.win()
    assert not table.round.won
    assert table.round.was_ended_unplayed
    assert "Answers seen" in alice.get("/").text
    assert "February: Answers seen." in alice.get(f"/{slug}/archive/?month=2027-02").text
    time_machine.shift(timedelta(days=3))
    assert stats_by_mode(alice.player, timezone.now()) == {}


def test_giving_up_on_the_day_or_in_practice_is_still_a_loss(alice):
    for address in ("/wheel/daily/", "/wheel/standard/1/"):
        table = alice.open(address)
        table.end()
        assert not table.round.was_ended_unplayed
    assert stats_by_mode(alice.player, timezone.now())["wheel", "standard"].lost == 2


@pytest.mark.parametrize("day", ["2027-03-01", "2027-03-02", "1999-01-01"])
def test_only_a_past_day_of_the_archive_has_answers(alice, day):
    url = f"/wheel/daily/{day}/answers/"
    assert (alice.get(url).status_code, alice.post(url).status_code) == (404, 404)


def test_a_day_is_past_by_the_players_own_calendar(alice, time_machine):
    time_machine.move_to("2027-03-02T03:00Z")
    alice.cookies["zone"] = "America/New_York"
    assert alice.get(WHEEL).status_code == 404


def test_an_unplayed_daily_stays_closed_while_it_can_be_started_in_time(alice, time_machine):
    time_machine.move_to("2027-03-02T00:05Z")
    page = agree(alice, WHEEL)
    assert "still time" in page.text
    assert (attribute(page, "data-answer"), Round.objects.count()) == ([], 0)


def test_a_question_put_to_another_player_ends_nothing(alice):
    response = alice.post("/wheel/daily/2027-02-28/answers/", {"owner": "someone else"})
    assert (response.status_code, Round.objects.count()) == (403, 0)


def test_a_past_hunt_counts_as_its_ending_does(alice, time_machine):
    alice.post("/accounts/overtime/", {"plays_overtime": "on"})
    table = alice.open("/hunt/daily/")
    table.start()
    in_time, held_up, extra = [a.word for a in table.answers if a.familiar][:3]
    table.play(in_time)
    time_machine.shift(timedelta(minutes=5))
    reply = table.send({"word": held_up, "in_time": True}, {"word": extra, "in_time": False})
    assert attribute(reply, "data-verdict") == ["too_late", "accepted"]
    ending = table.end()
    assert f"Too late to count: {held_up.upper()}<" in ending.text
    time_machine.shift(timedelta(days=1))

    page = alice.get("/hunt/daily/2027-03-01/answers/")
    total = re.search(r"<b>1 of (\d+)</b> words", ending.text)[1]
    assert f"You found 1 of these {total}" in page.text
    assert ticked(page) == [in_time]
    marks = re.findall(r">(\w+)</a>\s*<small>(.*?)<", page.text)
    assert dict(marks) == {held_up: "too late", extra: "overtime"}


def test_a_past_chutes_answers_are_one_clear_in_order_with_its_boards(alice):
    page = agree(alice, "/chute/daily/2027-02-28/answers/")
    route = page.context["puzzle"].board.routes[0]
    assert attribute(page, "data-answer") == [step.word for step in route]
    assert page.text.count("<figure data-step") == len(route) + 1
    assert page.text.count("data-lit") == 32
