from datetime import UTC, date, datetime, timedelta

import pytest
from django.utils import timezone

from puzzles.core.stats import ModeStats, stats_by_mode
from puzzles.core.streaks import count_streak

DAY, SECOND = timedelta(days=1), timedelta(seconds=1)
WEEK = "WWWWWWW"


@pytest.fixture(autouse=True)
def _stopped_clock(time_machine):
    time_machine.move_to(datetime(2027, 6, 1, 12, tzinfo=UTC), tick=False)


def counts(browser):
    [tally] = stats_by_mode(browser.player, timezone.now()).values()
    return tally.won, tally.lost, tally.in_play


@pytest.mark.parametrize(
    ("days", "current", "best", "spare", "forgiven"),
    [
        ("?", 0, 0, 0, []),
        ("WW?", 2, 2, 0, []),
        ("WW-W", 1, 2, 0, []),
        ("WW?W", 3, 3, 0, []),
        ("WWWWWW-W", 1, 6, 0, []),
        (WEEK + "-W", 8, 8, 0, [7]),
        (WEEK + "--W", 1, 7, 0, [7]),
        (WEEK * 3, 21, 21, 2, []),
        (WEEK * 3 + "---", 0, 21, 0, [21, 22]),
        (WEEK + "WWW-WWWW", 14, 14, 0, [10]),
    ],
)
def test_known_streaks(days, current, best, spare, forgiven):
    """W is a win, - a miss, and ? a day that can still be won. The last day is today."""
    dates = [date(2027, 1, 1) + n * DAY for n in range(len(days))]
    won, undecided = (
        {day for day, mark in zip(dates, days, strict=True) if mark == wanted} for wanted in "W?"
    )
    streak = count_streak(won, undecided, dates[-1])
    assert (streak.current, streak.best, streak.spare_days) == (current, best, spare)
    assert streak.forgiven == {dates[n] for n in forgiven}


def test_an_abandoned_round_is_a_loss_after_two_days_until_it_is_won(alice, time_machine):
    table = alice.open("/hive/standard/1/")
    table.start()
    time_machine.shift(2 * DAY - SECOND)
    assert counts(alice) == (0, 0, 1)
    time_machine.shift(SECOND)
    assert counts(alice) == (0, 1, 0)
    table.win()
    assert counts(alice) == (1, 0, 0)


@pytest.mark.parametrize("overtime", ["", "on"])
def test_walking_away_from_a_timed_round_is_a_loss(alice, time_machine, overtime):
    alice.post("/accounts/", {"plays_overtime": overtime})
    alice.open("/hunt/sprint/1/").start()
    time_machine.shift(61 * SECOND)
    assert counts(alice) == (0, 0, 1)
    time_machine.shift(SECOND)
    assert counts(alice) == (0, 1, 0)


def test_a_replay_is_not_counted(alice):
    first = alice.open("/wheel/small/1/")
    first.start()
    first.end()
    replay = alice.open("/wheel/small/1/?attempt=2")
    replay.win()
    assert replay.round.won
    assert stats_by_mode(alice.player, timezone.now()) == {
        ("wheel", "small"): ModeStats(played=1, lost=1)
    }


@pytest.mark.parametrize(("won", "lost", "rate"), [(0, 0, None), (1, 7, 13), (2, 1, 67)])
def test_the_win_rate_is_of_decided_rounds_and_rounds_half_up(won, lost, rate):
    assert ModeStats(played=10, won=won, lost=lost).win_rate == rate


def test_the_longest_word_beats_a_shorter_one_that_sorts_after_it(alice):
    for number, word in enumerate(["zoo", "apple", "angle"], 1):
        table = alice.open(f"/wheel/small/{number}/")
        table.start()
        alice.player.rounds.filter(puzzle__number=number).update(longest_word=word)
    assert stats_by_mode(alice.player, timezone.now())["wheel", "small"].longest_word == "apple"
