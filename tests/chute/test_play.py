"""A round of Letter Chute, through the views."""

import re
from datetime import timedelta

import pytest

from puzzles.games.chute import rules, views
from puzzles.games.chute.coach import Advice
from puzzles.games.chute.moves import find_moves
from puzzles.games.chute.rules import drop, format_columns, positions_along
from tests.playing import attribute


@pytest.fixture
def table(alice):
    table = alice.open("/chute/standard/1/")
    table.route = table.board.routes[0]
    table.at = [format_columns(each) for each in positions_along(table.board.columns, table.route)]
    return table


def get(table, name, browser=None):
    return (browser or table.browser).get(f"/chute/play/{table.puzzle.key}/{name}/")


def ask(table, question, at, **fields):
    data = {"owner": table.fields["owner"], "question": question, "at": at, **fields}
    url = f"/chute/play/{table.puzzle.key}/advice/"
    return table.browser.post(url, data, headers={"HX-Request": "true"})


def questions_counted(table):
    return table.round.moves.filter(kind="coach").count()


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
    assert table.verdict(kind="restart", at=table.at[0]) == "nothing_to_undo"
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


def test_undo_takes_back_a_restart_and_then_the_words_before_it(table):
    assert table.verdict(kind="undo", at=table.at[0]) == "nothing_to_undo"
    table.follow(table.route[:2])
    score = table.round.score
    table.send({"kind": "restart", "at": table.at[2]})
    response = table.send({"kind": "undo", "at": table.at[0]})
    assert attribute(response, "data-found") == [step.word for step in table.route[:2]]
    assert table.round.score == score
    table.send({"kind": "undo", "at": table.at[2]}, {"kind": "undo", "at": table.at[1]})
    assert (table.round.score, table.round.progress) == (0, 0)
    assert table.verdict(kind="undo", at=table.at[0]) == "nothing_to_undo"


def test_a_question_counts_once_however_often_it_is_sent(table):
    for question, counted in [(1, 1), (1, 1), (2, 2), (2, 2), (3, 2)]:
        response = ask(table, question, table.at[0])
        assert bool(attribute(response, "data-trail")) == (question > 1)
        assert questions_counted(table) == counted
    assert table.round.assisted


@pytest.mark.parametrize(
    ("advice", "counted"), [(Advice(None), 0), (Advice(False), 1), (Advice(True, ()), 1)]
)
def test_a_question_with_no_answer_does_not_count(table, monkeypatch, advice, counted):
    monkeypatch.setattr(views, "advise", lambda *arguments: advice)
    table.follow(table.route[:1])
    for question in (1, 2):
        assert attribute(ask(table, question, table.at[1]), "data-advice")
    assert (questions_counted(table), table.round.assisted) == (counted, bool(counted))


def test_the_coach_says_how_far_to_undo_and_that_is_enough(table):
    columns, positions = table.board.columns, table.at[:1]
    while moves := find_moves(columns, table.lexicon.graph):
        table.send({"trail": moves[0][1], "at": positions[-1]})
        columns = drop(columns, moves[0][1])
        positions.append(format_columns(columns))
    answer = ask(table, 1, positions[-1]).text
    for _ in range(int(re.search(r"Undo (\d+) word", answer)[1])):
        table.send({"kind": "undo", "at": positions.pop()})
    assert attribute(ask(table, 1, positions[-1]), "data-advice") == ["yes"]


def test_the_coach_says_when_its_clear_needs_rare_words(table, monkeypatch):
    table.follow(table.route[:2])
    assert "rare words" not in ask(table, 1, table.at[2]).text
    rare = next(word for word in table.lexicon.statuses if table.lexicon.is_rare(word))
    monkeypatch.setattr(views, "advise", lambda *arguments: Advice(True, (rules.Step(rare, ()),)))
    answer = ask(table, 1, table.at[2]).text
    assert "needs rare words" in answer
    assert "Undo 1 word to do without them" in answer


def test_no_question_counts_when_no_word_is_left(table):
    columns = table.board.columns
    while moves := find_moves(columns, table.lexicon.graph):
        table.send({"trail": moves[0][1], "at": format_columns(columns)})
        columns = drop(columns, moves[0][1])
    assert "No word is left" in table.send({"kind": "coach", "at": format_columns(columns)}).text
    assert attribute(ask(table, 1, format_columns(columns)), "data-advice") == ["no"]
    assert not table.round.assisted


def test_a_question_from_a_stale_page_gets_no_answer_and_does_not_count(table):
    table.follow(table.route[:1])
    assert ask(table, 1, table.at[0]).status_code == 409
    assert ask(table, 1, table.at[1], owner="another").status_code == 403
    table.end()
    assert ask(table, 1, table.at[1]).text == "Round over."
    assert not table.round.assisted


def test_the_page_knows_when_coaching_would_cost_a_ranking(alice, guest, time_machine):
    def at_stake(browser, path):
        return "data-ranked" in browser.get(f"/chute/{path}/").text

    today = "daily/2027-03-01"
    assert at_stake(alice, today)
    assert not at_stake(alice, "standard/1")
    assert not at_stake(guest, today)
    table = alice.open("/chute/daily/")
    assert "data-ranked" in table.follow(table.board.routes[0][:1]).text
    time_machine.shift(timedelta(days=1))
    assert not at_stake(alice, today)


def test_a_batch_costs_its_length_plus_the_history(table, monkeypatch):
    pair = [{"trail": table.route[0].trail, "at": table.at[0]}, {"kind": "undo", "at": table.at[1]}]
    table.send(*pair * 100)
    drops = []
    monkeypatch.setattr(rules, "drop", lambda *given: drops.append(given) or drop(*given))
    response = table.send(*pair * 100)
    assert attribute(response, "data-verdict") == ["accepted"] * 200
    # The round has 200 words by now. Judging, scoring and drawing it each follow them once.
    assert 200 <= len(drops) <= 4 * 200
