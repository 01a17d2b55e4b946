"""Which rounds are ranked, and on what."""

from datetime import timedelta

import pytest

from puzzles.games.chute.rules import format_columns, positions_along
from tests.leaderboards.ranking import finish, opt_in, rows
from tests.together import log_in


@pytest.fixture(autouse=True)
def _opted_in(alice):
    opt_in(alice, "Al")


def assert_unranked(browser, reason, url="/leaderboards/wheel/"):
    assert rows(browser, url) == []
    assert reason in browser.get(url).text


@pytest.mark.parametrize(
    ("game", "measure"), [("hunt", "score"), ("hive", "score"), ("wheel", "word_count")]
)
def test_each_game_ranks_its_own_measure(alice, game, measure):
    round_ = finish(alice, 2, f"/{game}/daily/").round
    assert round_.score != round_.word_count
    assert rows(alice, f"/leaderboards/{game}/") == [(1, "Al", getattr(round_, measure))]


def test_chute_ranks_tiles_and_counts_undos(alice):
    table = alice.open("/chute/daily/")
    route = table.board.routes[0]
    table.follow(route[:1])
    after_one = format_columns(list(positions_along(table.board.columns, route))[1])
    table.send({"kind": "undo", "at": after_one})
    table.win()
    [row] = alice.get("/leaderboards/chute/").context["table"].rows
    assert (row.progress, row.penalty) == (32, 1)


def test_words_after_the_players_own_midnight_are_not_ranked(alice, time_machine):
    alice.post("/accounts/", {"time_zone": "America/New_York"})
    table = alice.open("/wheel/daily/")
    for answer, hours in zip(table.answers, [0, 16, 2], strict=False):
        time_machine.shift(timedelta(hours=hours))
        table.play(answer.word)
    table.end()
    assert table.round.word_count == 3
    assert rows(alice, "/leaderboards/wheel/2027-03-10/") == [(1, "Al", 2)]


def test_archive_play_is_not_ranked(alice):
    finish(alice, 2, "/wheel/daily/2027-03-09/")
    assert_unranked(alice, "from the archive", "/leaderboards/wheel/2027-03-09/")


def test_overtime_words_are_not_ranked(alice, time_machine):
    alice.post("/accounts/", {"plays_overtime": "on"})
    table = alice.open("/hunt/daily/")
    late, *_, timely = table.answers
    table.start()
    table.play(timely.word)
    time_machine.shift(130)
    assert table.verdict(word=late.word) == "accepted"
    assert "table" not in alice.get("/leaderboards/hunt/").context
    table.end()
    assert rows(alice, "/leaderboards/hunt/") == [(1, "Al", timely.points)]


def test_a_coached_clear_is_not_ranked(alice):
    table = alice.open("/chute/daily/")
    table.send({"kind": "coach", "at": format_columns(table.board.columns)})
    table.win()
    assert_unranked(alice, "had help from the coach", "/leaderboards/chute/")


def test_coaching_on_a_later_day_leaves_the_place_as_it_stood(alice, time_machine):
    table = alice.open("/chute/daily/")
    route = table.board.routes[0]
    table.follow(route[:1])
    time_machine.shift(timedelta(days=1))
    after_one = format_columns(list(positions_along(table.board.columns, route))[1])
    table.send({"kind": "coach", "at": after_one}, {"kind": "end"})
    assert table.round.assisted
    assert rows(alice, "/leaderboards/chute/2027-03-10/") == [(1, "Al", len(route[0].word))]


def test_a_round_brought_over_from_a_guest_is_not_ranked(alice, guest):
    table = guest.open("/wheel/daily/")
    table.play(table.answers[0].word)
    log_in(guest, alice)
    table.win()
    assert_unranked(guest, "began it as a guest")


@pytest.mark.parametrize("words_before", [0, 1])
def test_a_previewed_daily_is_not_ranked(alice, words_before):
    table = alice.open("/wheel/daily/")
    table.play(*[answer.word for answer in table.answers[:words_before]])
    table.puzzle.previewed_by.add(alice.user)
    table.win()
    assert_unranked(alice, "previewed the puzzle")


def test_a_preview_after_the_end_changes_nothing(alice):
    finish(alice, 2).puzzle.previewed_by.add(alice.user)
    assert rows(alice) == [(1, "Al", 2)]
