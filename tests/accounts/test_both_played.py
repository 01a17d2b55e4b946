"""A guest logs in to an account that has played the same puzzle."""

from datetime import timedelta

import pytest
from django.utils import timezone

from puzzles.core.registry import games
from puzzles.core.stats import tallies
from tests.accounts.steps import log_in
from tests.duels.duelling import accept, challenge, play_short_words
from tests.leaderboards.ranking import opt_in
from tests.playing import attribute

DAILY = "/wheel/daily/"


def one_word(browser, url=DAILY):
    table = browser.open(url)
    table.play(table.answers[-1].word)
    return table


def rounds(browser):
    stored = browser.player.rounds.order_by("attempt")
    return [(each.attempt, each.won, each.ranked) for each in stored]


def daily_card(browser, slug="wheel"):
    return browser.get(f"/{slug}/").context["daily"]


@pytest.mark.parametrize("slug", games())
def test_a_guests_win_stands_over_an_unwon_daily(carol, guest, slug):
    url = f"/{slug}/daily/"
    carol.open(url).start()
    guest.open(url).win()
    log_in(guest)
    assert rounds(carol) == [(1, True, False), (2, False, False)]
    assert carol.get(url).context["state"].won
    card = daily_card(carol, slug)
    assert (card.status, card.streak.current) == ("won", 1)
    [tally] = tallies(carol.player, timezone.now()).values()
    assert (tally.played, tally.won) == (1, 1)


def test_the_player_is_told_once_and_can_open_the_other_round(carol, guest):
    table = one_word(carol)
    guest.open(DAILY).win()
    home = guest.get(log_in(guest).url)
    replay = f"{table.puzzle.get_absolute_url()}?attempt=2"
    assert "Your win as a guest</a> stands, unranked." in home.text
    assert replay in attribute(home, "href")
    assert "Your win as a guest" not in guest.get("/").text
    assert replay in attribute(guest.get(DAILY), "href")
    assert attribute(guest.get(replay), "data-found") == [table.answers[-1].word]


def test_the_replaced_round_leaves_the_leaderboard(carol, guest):
    opt_in(carol, "Carol")
    one_word(carol)
    guest.open(DAILY).win()
    log_in(guest)
    table = carol.get("/leaderboards/wheel/").context["table"]
    assert (table.rows, table.size, table.own_place) == ([], 0, None)


@pytest.mark.parametrize(
    ("account_won", "guest_won"), [(True, True), (True, False), (False, False)]
)
def test_otherwise_the_accounts_round_stands(carol, guest, account_won, guest_won):
    for browser, won in ((carol, account_won), (guest, guest_won)):
        table = one_word(browser)
        if won:
            table.win()
    assert "Your account’s round</a> stands." in guest.get(log_in(guest).url).text
    assert rounds(carol) == [(1, account_won, True), (2, guest_won, False)]
    assert daily_card(carol).round.attempt == 1


def test_winning_the_replay_makes_no_streak(carol, guest):
    carol.open(DAILY).end()
    one_word(guest)
    log_in(guest)
    guest.open(f"{DAILY}?attempt=2").win()
    assert rounds(carol)[1] == (2, True, False)
    assert daily_card(carol).streak.best == 0


def test_a_win_on_the_day_stands_over_one_from_the_archive(carol, guest, time_machine):
    table = guest.open(DAILY)
    table.win()
    time_machine.shift(timedelta(days=1))
    carol.open(table.puzzle.get_absolute_url()).win()
    log_in(guest)
    assert daily_card(carol).streak.current == 1


def test_every_try_at_a_practice_puzzle_is_kept(carol, guest):
    url = "/wheel/small/1/"
    for attempt in (1, 2):
        one_word(carol, f"{url}?attempt={attempt}").end()
        table = guest.open(f"{url}?attempt={attempt}")
        table.win()
        table.end()
    log_in(guest)
    assert [won for _, won, _ in rounds(carol)] == [True, True, False, False]
    assert carol.open(f"{url}?attempt=5").start().status_code == 200


def test_open_pages_play_on_in_the_round_that_stands(carol, guest):
    accounts_page, guests_page = one_word(carol), guest.open(DAILY)
    first, second, *rest = (answer.word for answer in guests_page.answers)
    guests_page.play(*rest)
    log_in(guest)
    assert guests_page.verdict(word=first) == accounts_page.verdict(word=second) == "accepted"
    stored = carol.player.rounds.order_by("attempt")
    assert [each.word_count for each in stored] == [len(rest) + 2, 1]


def test_a_duel_against_oneself_keeps_the_win_and_says_so(carol, guest):
    duel = challenge(carol)
    accept(guest, duel)
    play_short_words(carol, duel, 1)
    guest.open(duel.puzzle.get_absolute_url()).win()
    assert "as you held both seats" in guest.get(log_in(guest).url).text
    kept = duel.puzzle.rounds.get()
    assert kept.word_count > 1
    assert kept.score >= kept.goal
