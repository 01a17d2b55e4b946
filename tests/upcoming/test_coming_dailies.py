import json
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from datetime import date, timedelta
from threading import Barrier
from types import SimpleNamespace

import pytest
from django.db import connection

from lexicon.live import current_lexicon
from puzzles.accounts.models import Player
from puzzles.core.models import Puzzle, Round
from puzzles.core.registry import games
from puzzles.editing.upcoming import dailies
from puzzles.games.chute.daily import ESTIMATES
from puzzles.games.chute.rating import estimate_label
from puzzles.kit import Dice
from tests.playing import attribute

ROOT = "/admin/previews/comingdaily/"
TODAY = date(2027, 3, 1)
TOMORROW = TODAY + timedelta(days=1)
SATURDAY = date(2027, 3, 6)


@pytest.fixture(autouse=True)
def _today(time_machine):
    time_machine.move_to(f"{TODAY}T12:00Z")


@pytest.fixture(autouse=True)
def _same_redeals(monkeypatch):
    monkeypatch.setattr(dailies, "secrets", SimpleNamespace(token_hex=lambda size: "a salt"))


def show(reviewer, game, day, **options):
    return reviewer.post(f"{ROOT}{game}/{day}/show/", follow=True, **options)


def redeal(reviewer, puzzle):
    return reviewer.post(
        f"{ROOT}{puzzle.slug}/{puzzle.date}/redeal/", {"key": puzzle.key}, follow=True
    )


def words(page):
    return {word for preview in page.context["previews"] for word in preview.words}


def test_the_page_lists_two_weeks_and_gives_nothing_away(rita, alice):
    letters = alice.open("/hunt/daily/").board.letters
    page = rita.get(ROOT, follow=True)
    days = [preview.date for preview in page.context["previews"]]
    assert days == [TODAY + timedelta(days=ahead) for ahead in range(15)]
    assert letters not in page.text
    assert words(page) == set()
    assert not Puzzle.objects.get().previewed_by.exists()


@pytest.mark.parametrize("game", games())
def test_a_reviewer_sees_the_words_that_players_will_get(game, rita, alice, time_machine):
    page = show(rita, game, TOMORROW)
    time_machine.shift(timedelta(days=1))
    table = alice.open(f"/{game}/daily/")
    counted = table.puzzle.game.counted_words(table.board, table.lexicon)
    assert counted
    assert all(f'"{word}"' in json.dumps(table.puzzle.stored_board) for word in counted)
    assert words(page) == set(counted)
    assert set(counted) <= set(attribute(page, "value"))


def test_a_script_gets_one_day_alone(rita):
    fragment = show(rita, "hive", TOMORROW, headers={"HX-Request": "true"})
    assert fragment.text.count("<section") == 1
    assert "<html" not in fragment.text


def test_a_word_can_be_changed_from_there(rita):
    word = max(words(show(rita, "hive", TOMORROW)))
    assert "errorlist" in rita.post(f"{ROOT}hive/", {"words": word, "status": "blocked"}).text
    page = rita.post(
        f"{ROOT}hive/", {"words": word, "status": "blocked", "reason": "A"}, follow=True
    )
    assert not current_lexicon().accepts(word)
    assert word not in words(page)


def test_a_previewed_daily_is_unranked_for_that_reviewer_alone(rita, alice, time_machine):
    show(rita, "wheel", TOMORROW)
    time_machine.shift(timedelta(days=1))
    tables = [browser.open("/wheel/daily/") for browser in (rita, alice)]
    for table in tables:
        table.win()
    assert [table.round.ranked for table in tables] == [False, True]


@pytest.mark.parametrize("game", ["hunt", "wheel"])
@pytest.mark.parametrize("over", [False, True])
def test_looking_unranks_an_open_round_but_not_one_that_is_over(rita, alice, game, over):
    own, other = rita.open(f"/{game}/daily/"), alice.open(f"/{game}/daily/")
    own.start()
    other.start()
    if over:
        own.end()
    show(rita, game, TODAY)
    own.play(own.answers[0].word)
    assert (own.round.ranked, other.round.ranked) == (over, True)


@pytest.mark.parametrize("game", games())
def test_a_redeal_stores_other_letters_once(game, rita):
    show(rita, game, TOMORROW)
    old = Puzzle.objects.get()
    assert "Redealt" in redeal(rita, old).text
    new = Puzzle.objects.get(date=TOMORROW, previewed_by=rita.user)
    assert new.key != old.key
    assert new.fingerprint != old.fingerprint
    assert "redealt already" in redeal(rita, old).text
    assert Puzzle.objects.get() == new


def test_a_chute_that_a_reviewer_deals_or_redeals_suits_its_weekday(rita, shipped):
    def labels():
        columns = Puzzle.objects.get().board.columns
        dice = (Dice("chute", SATURDAY, estimate) for estimate in range(ESTIMATES))
        return {estimate_label(columns, shipped, each) for each in dice}

    show(rita, "chute", SATURDAY)
    assert labels() == {"hard"}
    assert "Redealt" in redeal(rita, Puzzle.objects.get()).text
    assert labels() == {"hard"}


def test_a_daily_that_someone_has_started_stays(rita, guest):
    table = guest.open("/wheel/daily/")
    table.start()
    assert "Redeal" not in attribute(show(rita, "wheel", TODAY), "value")
    assert "Someone has started" in redeal(rita, table.puzzle).text
    assert Puzzle.objects.get() == table.puzzle


def test_a_player_whose_page_shows_the_old_daily_is_told(rita, alice):
    table = alice.open("/wheel/daily/")
    table.play("a")
    redeal(rita, table.puzzle)
    assert "has been replaced" in table.play(table.board.pool[0]).text
    assert alice.open("/wheel/daily/").board != table.board


@pytest.mark.parametrize("ahead", [-1, 15])
def test_other_dates_and_methods_are_refused(rita, ahead):
    for action in ["show", "redeal"]:
        assert rita.post(f"{ROOT}hive/{TODAY + timedelta(days=ahead)}/{action}/").status_code == 404
        assert rita.get(f"{ROOT}hive/{TODAY}/{action}/").status_code == 405
    assert not Puzzle.objects.exists()


@pytest.mark.django_db(transaction=True)
def test_of_a_start_and_a_redeal_at_one_moment_only_one_happens(alice, time_machine, monkeypatch):
    together, deal = Barrier(2), dailies.choose_board

    def deal_then_wait(*arguments, **options):
        board = deal(*arguments, **options)
        together.wait(30)
        return board

    def redeal_it(puzzle):
        with closing(connection), suppress(dailies.CannotRedeal):
            return dailies.redeal(Puzzle.objects.get(pk=puzzle.pk), current_lexicon())

    monkeypatch.setattr(dailies, "choose_board", deal_then_wait)
    for _ in range(8):
        time_machine.shift(timedelta(days=1))
        table = alice.open("/hunt/daily/")
        with ThreadPoolExecutor(1) as pool:
            redealt = pool.submit(redeal_it, table.puzzle)
            together.wait(30)
            reply = table.start()
        stored = Puzzle.objects.get(date=table.puzzle.date)
        started = Round.objects.filter(puzzle=stored).exists()
        assert (reply.status_code, started, stored) == (
            (404, False, redealt.result()) if redealt.result() else (200, True, table.puzzle)
        )


def test_looking_in_overtime_leaves_the_timed_score_ranked(rita, time_machine):
    Player.objects.filter(pk=rita.player.pk).update(plays_overtime=True)
    table = rita.open("/hunt/daily/")
    table.start()
    time_machine.shift(timedelta(minutes=10))
    assert table.round.closes_at is None
    show(rita, "hunt", TODAY)
    assert table.round.ranked
