"""A duel is won against the other player, whatever par was."""

import re
from datetime import timedelta

import pytest
from django.utils import timezone

from puzzles.core.stats import stats_by_mode
from tests.duels.duelling import play, play_short_words


def counted(browser):
    tally = stats_by_mode(browser.player, timezone.now())["hunt", "duel"]
    return {"won": tally.won, "lost": tally.lost, "in play": tally.in_play}


def is_celebrated(browser, duel):
    return bool(re.search(r'outcome"\s+data-won', browser.get(duel.puzzle.get_absolute_url()).text))


def test_a_win_below_par_is_a_win(alice, bob, duel):
    play_short_words(alice, duel, 2)
    play_short_words(bob, duel, 1)
    assert counted(alice) == {"won": 1, "lost": 0, "in play": 0}
    assert counted(bob) == {"won": 0, "lost": 1, "in play": 0}
    assert (is_celebrated(alice, duel), is_celebrated(bob, duel)) == (True, False)
    assert 'data-stat="won">1<' in alice.get("/stats/").text


@pytest.mark.parametrize("stored_as_won_by_par", [False, True])
def test_a_loss_above_par_is_a_loss(alice, bob, duel, stored_as_won_by_par):
    play(alice, duel, 50)
    play(bob, duel, 55)
    round_ = alice.player.rounds.get()
    assert round_.score > round_.goal
    if stored_as_won_by_par:
        alice.player.rounds.update(won_on=round_.started_on)
    assert counted(alice) == {"won": 0, "lost": 1, "in play": 0}
    assert not is_celebrated(alice, duel)


def test_passing_par_is_not_announced_as_a_win(alice, duel):
    table = alice.open(duel.puzzle.get_absolute_url())
    table.start()
    assert "data-won" not in table.win().text


def test_a_draw_is_neither(alice, bob, duel):
    play(alice, duel, 3)
    play(bob, duel, 3)
    assert counted(alice) == {"won": 0, "lost": 0, "in play": 0}


def test_a_duel_is_in_play_until_the_other_finishes_or_it_lapses(alice, duel, time_machine):
    play(alice, duel, 50)
    assert counted(alice) == {"won": 0, "lost": 0, "in play": 1}
    time_machine.shift(timedelta(days=8))
    assert counted(alice) == {"won": 0, "lost": 0, "in play": 0}
