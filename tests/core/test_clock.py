"""What the server makes of words around the end of the clock."""

from datetime import timedelta

import pytest
from django.utils import timezone

from lexicon.live import forget_decisions
from lexicon.words import Status
from puzzles.kit import HINT
from tests.playing import attribute


@pytest.fixture
def hunt(alice):
    table = alice.open("/hunt/classic/1/")
    table.start()
    return table


def after_the_clock(table, time_machine, seconds):
    time_machine.move_to(table.round.deadline + timedelta(seconds=seconds), tick=False)


@pytest.mark.parametrize(
    ("seconds", "in_time", "scores"),
    [(1, True, True), (1, False, False), (3, True, False), (-1, False, True)],
)
def test_the_grace_is_for_words_entered_in_time(alice, time_machine, seconds, in_time, scores):
    alice.post("/accounts/overtime/", {"plays_overtime": "on"})
    table = alice.open("/hunt/classic/1/")
    table.start()
    after_the_clock(table, time_machine, seconds)
    best = table.answers[0]
    assert table.verdict(word=best.word, in_time=in_time) == (
        "too_late" if in_time and not scores else "accepted"
    )
    assert table.round.score == (best.points if scores else 0)


def test_only_words_are_listed_from_overtime(alice, time_machine):
    """An added game may have both a clock and hints."""
    alice.post("/accounts/overtime/", {"plays_overtime": "on"})
    table = alice.open("/hunt/classic/1/")
    table.start()
    after_the_clock(table, time_machine, 10)
    table.play(word := table.answers[0].word)
    table.round.moves.create(number=3, key="hint", kind=HINT, made_at=timezone.now(), overtime=True)
    assert attribute(alice.get("/hunt/classic/1/"), "data-found") == [word]


@pytest.mark.parametrize(("ended_early", "heading"), [(True, "Round over"), (False, "Time’s up")])
def test_an_ending_says_how_it_came(alice, hunt, time_machine, ended_early, heading):
    if ended_early:
        hunt.end()
    after_the_clock(hunt, time_machine, 3600)
    assert f"data-outcome-in-brief>{heading}<" in alice.get("/hunt/classic/1/").text


def test_late_words_stay_in_the_ending_and_score_nothing(alice, hunt, time_machine):
    found, *late = [answer.word for answer in hunt.answers[:3]]
    hunt.play(found)
    score = hunt.round.score
    after_the_clock(hunt, time_machine, 60)
    moves = [{"word": word, "in_time": True} for word in [*late, found, "zzz"]]
    notice = f"Too late to count: {', '.join(late).upper()}<"

    for _ in range(2):
        reply = hunt.send(*moves)
        assert attribute(reply, "data-verdict") == ["round_over"] * 4
        assert notice in reply.text

    page = alice.get("/hunt/classic/1/")
    assert notice in page.text
    assert attribute(page, "data-found") == [found]
    assert not set(late) & set(attribute(page, "data-missed"))
    assert (hunt.round.score, hunt.round.word_count) == (score, 1)


def test_a_word_that_waited_while_another_device_ended_the_round_is_late(alice):
    table = alice.open("/hive/standard/1/")
    table.end()
    word = table.board.pool[0]
    assert f"Too late to count: {word.upper()}<" in table.send({"word": word, "in_time": True}).text


def test_a_late_word_that_is_blocked_afterwards_is_not_shown(alice, hunt, monkeypatch):
    word = hunt.answers[0].word
    hunt.end()
    hunt.send({"word": word, "in_time": True})
    monkeypatch.setitem(hunt.lexicon.statuses.unpacked, word, Status.BLOCKED)
    forget_decisions()
    assert word.upper() not in alice.get("/hunt/classic/1/").text


def test_in_time_must_be_true_or_false(hunt):
    response = hunt.send({"word": "tea", "in_time": "yes"})
    assert (response.status_code, "true or false" in response.text) == (400, True)


def test_a_daily_whose_date_has_not_come_offers_todays(alice):
    page = alice.get("/wheel/daily/2027-03-02/")
    assert page.status_code == 404
    assert "It is for Tuesday 2 March, and where you are it’s still Monday 1 March." in page.text
    assert 'href="/wheel/daily/">Play today’s Word Wheel' in page.text
