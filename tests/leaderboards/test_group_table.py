"""Who is in a group's table, and when it opens."""

from datetime import timedelta

import pytest

from puzzles.core.models import Puzzle, Round
from puzzles.games.chute.rules import format_columns
from tests.leaderboards.ranking import entrant, finish, rows
from tests.together import count_queries, log_in


@pytest.fixture
def url(group):
    return f"{group.get_absolute_url()}wheel/2027-03-10/"


def unranked(browser, url):
    table = browser.get(url).context["table"]
    return [(row.name, row.progress, row.reason) for row in table.unranked]


def test_one_word_before_signing_up_is_listed_beneath_with_the_reason(url, alice, bob, guest):
    table = guest.open("/wheel/daily/")
    table.play(table.answers[0].word)
    log_in(guest, bob)
    table.play(*[answer.word for answer in table.answers[1:5]])
    finish(alice, 2)
    assert rows(alice, url) == [(1, "alice", 2)]
    assert unranked(alice, url) == [("bob", 5, "began it as a guest")]
    assert "Not ranked: began it as a guest" in alice.get(url).text


def test_each_unranked_round_has_its_own_reason(url, alice, bob, time_machine):
    table = bob.open("/wheel/daily/")
    table.puzzle.previewed_by.add(bob.user)
    finish(bob, 1)
    time_machine.shift(timedelta(days=1))
    finish(alice, 3, "/wheel/daily/2027-03-10/")
    assert unranked(alice, url) == [
        ("alice", 3, "played it from the archive"),
        ("bob", 1, "previewed the puzzle"),
    ]


def test_a_coached_round_is_listed(group, alice):
    table = alice.open("/chute/daily/")
    table.send({"kind": "coach", "at": format_columns(table.board.columns)})
    table.win()
    url = f"{group.get_absolute_url()}chute/"
    assert unranked(alice, url) == [("alice", 32, "had help from the coach")]


@pytest.mark.parametrize("words", [0, 1])
def test_a_past_day_is_open_to_a_member_who_never_finished(url, alice, bob, time_machine, words):
    finish(bob, 2)
    table = alice.open("/wheel/daily/")
    for answer in table.answers[:words]:
        table.play(answer.word)
    assert "table" not in alice.get(url).context
    time_machine.shift(timedelta(days=1))
    assert rows(alice, url) == [(1, "bob", 2), (2, "alice", 1)][: 1 + words]
    assert Round.objects.count() == 1 + words
    assert "table" not in alice.get("/leaderboards/wheel/2027-03-10/").context


def test_a_past_day_that_nobody_played_says_so_and_deals_nothing(group, alice):
    page = alice.get(f"{group.get_absolute_url()}wheel/2027-03-09/")
    assert "Nobody in the group played it" in page.text
    assert not Puzzle.objects.exists()


def test_unranked_rounds_take_no_more_queries(url, group, alice):
    puzzle = finish(alice, 1).puzzle
    before = count_queries(alice, url)
    for number in range(10):
        group.memberships.create(player=entrant(puzzle, f"p{number}", number))
    Round.objects.exclude(player__user=alice.user).update(ranked=False)
    assert len(unranked(alice, url)) == 10
    assert count_queries(alice, url) == before
