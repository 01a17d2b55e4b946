from dataclasses import replace
from datetime import timedelta
from functools import partial

import pytest

from lexicon.live import current_lexicon
from lexicon.words import Status
from lexicon.workbench.decisions import decide
from puzzles.accounts.models import Player
from puzzles.core.dealing import store_daily
from puzzles.core.models import Puzzle
from puzzles.core.registry import daily_series, games
from puzzles.games.chute import rating
from puzzles.games.chute.daily import ESTIMATES
from puzzles.kit import Dice
from tests.playing import attribute
from tests.upcoming.steps import (
    FRIDAY,
    ROOT,
    SATURDAY,
    TODAY,
    TOMORROW,
    WEDNESDAY,
    act,
    address,
    is_ranked,
    now,
    second_editor,
    show,
    swap,
)


def warnings(editor, daily):
    return " ".join(editor.get(address(daily)).context["preview"].warnings)


def test_the_week_deals_nothing_and_gives_nothing_away(rita, alice):
    daily = alice.open("/hunt/daily/").puzzle
    page = rita.get(ROOT)
    assert attribute(page, "data-date") == [
        str(TODAY + timedelta(days=n)) for _ in daily_series() for n in range(7)
    ]
    for each in ("", "print/", "board.svg", "solution.svg", "words/"):
        text = page.text + rita.get(address(daily, each), follow=True).text
        assert daily.board.letters not in text.lower()
        assert "<text" not in text
        assert "you are not ranked" in text
    assert not Puzzle.objects.get().previewed_by.exists()


@pytest.mark.parametrize(
    ("asked", "monday"), [("2027-03-14", "2027-03-08"), ("soon", "2027-03-01"), ("", "2027-03-01")]
)
def test_any_date_leads_to_its_week_in_one_game(rita, asked, monday):
    page = rita.get(f"{ROOT}hunt/complete/", {"week": asked})
    assert attribute(page, "data-date")[0] == monday
    assert set(attribute(page, "data-series")) == {"hunt/complete"}


@pytest.mark.parametrize("series", [key for key in daily_series() if key != "chute"])
def test_she_sees_the_board_and_facts_that_readers_will_get(series, rita, alice, time_machine):
    cell = rita.post(f"{ROOT}{series}/{TOMORROW}/show/", headers={"HX-Request": "true"})
    assert "<html" not in cell.text
    week = rita.get(ROOT)
    time_machine.shift(timedelta(days=1))
    table = alice.open(f"/{series}/daily/")
    game = table.puzzle.game
    for page in (cell, week):
        assert f"<title>{table.puzzle.fingerprint.upper()}</title>" in page.text
        assert f"{len(game.counted_words(table.board, table.lexicon))} words" in page.text
        assert ", ".join(game.featured(table.board)) in page.text
        assert f">{table.puzzle.rating['label']}<" in page.text
    assert (is_ranked(rita, series), is_ranked(alice, series)) == (False, True)


def test_a_chute_suits_its_weekday_and_is_rated_at_once(rita, shipped, monkeypatch):
    monkeypatch.setattr(rating, "rate", partial(rating.rate, playouts=20))
    daily = show(rita, "chute", SATURDAY)
    dice = (Dice("chute", SATURDAY, estimate) for estimate in range(ESTIMATES))
    assert {rating.estimate_label(daily.board.columns, shipped, each) for each in dice} == {"hard"}
    assert f">{daily.rating['label']}<" in rita.get(ROOT).text


@pytest.mark.parametrize("game", ["hunt", "wheel"])
@pytest.mark.parametrize("over", [False, True])
def test_looking_unranks_an_open_round_but_not_one_that_is_over(rita, alice, game, over):
    own, other = rita.open(f"/{game}/daily/"), alice.open(f"/{game}/daily/")
    own.start()
    other.start()
    if over:
        own.end()
    daily = show(rita, game, TODAY)
    own.play(own.answers[0].word)
    assert (own.round.ranked, other.round.ranked) == (over, True)
    assert daily.previewed_by.exists() != over


def test_looking_in_overtime_leaves_the_timed_score_ranked(rita, time_machine):
    Player.objects.filter(pk=rita.player.pk).update(plays_overtime=True)
    table = rita.open("/hunt/daily/")
    table.start()
    time_machine.shift(timedelta(minutes=10))
    assert table.round.closes_at is None
    show(rita, "hunt", TODAY)
    assert table.round.ranked


def test_a_repeat_names_the_other_day_only_to_one_who_has_seen_it(rita):
    one, other = show(rita, "wheel", TOMORROW), show(rita, "wheel", FRIDAY)
    assert "epeat" not in warnings(rita, one)
    act(rita, one, "letters", letters="education", centre="c")
    act(rita, other, "letters", letters="auctioned", centre="t")
    assert "Repeat: the same letters as the daily of 5 Mar 2027" in warnings(rita, one)
    act(rita, now(other), "letters", letters="reduction", centre="t")
    assert "nearly the letters of the daily of 5 Mar 2027" in warnings(rita, one)
    ruth = second_editor(rita)
    assert "of a daily that you have not seen" in warnings(ruth, show(ruth, "wheel", TOMORROW))


def test_a_label_off_the_curve_is_pointed_out(rita):
    easy, hard = show(rita, "hive", TOMORROW), show(rita, "hive", SATURDAY)
    assert "Unusual" not in warnings(rita, easy) + warnings(rita, hard)
    swap(rita, easy, hard)
    assert "hard, on a day that is usually easy" in warnings(rita, easy)


def test_only_a_sensitive_word_that_readers_will_meet_gets_a_warning(rita):
    daily = show(rita, "hive", WEDNESDAY)
    act(rita, daily, "letters", letters="kitchen", centre="t")
    assert "Sensitive" not in warnings(rita, daily)
    decide(["think", "tithe", "kitchen"], Status.SENSITIVE, by=rita.user, reason="Test")
    decide(["ethnic"], Status.BLOCKED, by=rita.user, reason="Test")
    page = rita.get(address(daily))
    preview = page.context["preview"]
    said = " ".join(preview.warnings)
    assert ["THINK" in said, "KITCHEN" in said, "TITHE" in said] == [True, True, False]
    assert "TITHE" in preview.other_sensitive_words
    assert "THINK" not in preview.other_sensitive_words
    assert f"less likely to be tried: {preview.other_sensitive_words}." in page.text
    assert "a blocked word (E•••••)" in page.text
    assert "ethnic" not in page.text.lower()


def test_a_past_board_with_a_sensitive_line_is_pointed_out(rita, shipped):
    hunt, day = games()["hunt"], TODAY - timedelta(days=3)
    board = hunt.deal("classic", 1, shipped)
    store_daily(hunt, day, replace(board, letters=board.letters[:12] + "lana"))
    assert "in a straight line: ANAL" in warnings(rita, show(rita, "hunt", day))


def test_a_word_can_be_changed_for_every_puzzle_and_a_broken_theme_is_pointed_out(rita):
    daily = show(rita, "scramble", TOMORROW)
    word, page = daily.board.words[0].word, address(daily, "words/")
    assert "errorlist" in rita.post(page, {"words": word, "status": "removed"}).text
    rita.post(page, {"words": word, "status": "removed", "reason": "A"})
    assert not current_lexicon().accepts(word)
    assert f"since withdrawn: {word.upper()}" in warnings(rita, daily)


@pytest.mark.parametrize("ahead", [-400, 367])
def test_other_dates_and_methods_are_refused(rita, ahead):
    for action in ["show", "redeal"]:
        assert rita.post(f"{ROOT}hive/{TODAY + timedelta(days=ahead)}/{action}/").status_code == 404
        assert rita.get(f"{ROOT}hive/{TODAY}/{action}/").status_code == 405
    assert not Puzzle.objects.exists()


def test_only_today_or_a_day_to_come_will_be_chosen(rita):
    def states(address):
        page = rita.get(f"{ROOT}hive/{address}").text
        return page.count("Nobody has opened it"), page.count("Will be chosen automatically")

    yesterday = TODAY - timedelta(days=1)
    assert (states(f"?week={yesterday}"), states(f"?week={TODAY}")) == ((7, 0), (0, 7))
    assert (states(f"{yesterday}/"), states(f"{TODAY}/")) == ((1, 0), (0, 1))
