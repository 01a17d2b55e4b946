"""A round of Letter Chute, through the views."""

import pytest

from puzzles.chute.rules import format_columns, positions_along
from tests.playing import attribute


@pytest.fixture
def table(alice):
    table = alice.open("/chute/standard/1/")
    table.route = table.board.routes[0]
    table.at = [format_columns(each) for each in positions_along(table.board.columns, table.route)]
    return table


def get(table, name, browser=None):
    return (browser or table.browser).get(f"/chute/play/{table.puzzle.key}/{name}/")


def test_a_clear_wins_adds_fifty_and_ends_the_round(table):
    response = table.win()
    assert attribute(response, "data-phase")[0] == "over"
    assert table.round.won
    assert table.round.score == 50 + sum((len(step.word) - 2) ** 2 for step in table.route)


def test_a_stale_move_is_refused(table):
    table.follow(table.route[:1])
    for move in ({"trail": table.route[0].trail}, {"kind": "undo"}):
        assert table.verdict(**move, at=table.at[0]) == "stale_position"
    assert table.round.word_count == 1


def test_undo_and_restart_take_back_the_points_and_are_counted(table):
    table.follow(table.route[:3])
    response = table.send({"kind": "undo", "at": table.at[3]})
    assert attribute(response, "data-found") == [step.word for step in table.route[:2]]
    table.send({"kind": "restart", "at": table.at[2]})
    assert (table.round.score, sum(move.points for move in table.round.moves.all())) == (0, 0)
    assert table.verdict(kind="undo", at=table.at[0]) == "nothing_to_undo"
    assert "with 1 undo, 1 restart" in table.win().text


def test_the_coach_speaks_only_when_asked_and_then_shows_in_the_result(table):
    assert attribute(get(table, "advice"), "data-advice") == []

    table.send({"kind": "coach", "at": table.at[0]})
    first = get(table, "advice")
    assert (attribute(first, "data-advice"), attribute(first, "data-trail")) == (["yes"], [])

    table.send({"kind": "coach", "at": table.at[0]})
    [trail] = attribute(get(table, "advice"), "data-trail")
    assert table.verdict(trail=trail, at=table.at[0]) == "accepted"
    assert attribute(get(table, "advice"), "data-advice") == []
    assert "2 questions to the coach" in table.end().text
    assert table.round.assisted


def test_the_way_out_waits_for_the_players_own_end(table, bob):
    table.follow(table.route[:2])
    assert get(table, "way-out").status_code == 403
    table.end()
    assert "after your first 2 words" in get(table, "way-out").text
    assert get(table, "way-out", bob).status_code == 403
