import random

import pytest

from puzzles.accounts.models import Player
from puzzles.core.models import Puzzle, Round
from puzzles.together.leaderboards import tables
from tests.leaderboards.ranking import entrant, finish, opt_in, rows
from tests.playing import attribute
from tests.together import count_queries

URL = "/leaderboards/wheel/"


def test_it_opens_only_after_a_win_or_the_end(alice, bob, guest):
    opt_in(bob, "Bob Q")
    finish(bob, 2)
    assert "Bob Q" not in alice.get(URL).text
    table = alice.open("/wheel/daily/")
    table.play(table.answers[0].word)
    assert "Bob Q" not in alice.get(URL).text
    table.win()
    assert "Bob Q" in alice.get(URL).text
    assert "Bob Q" not in guest.get(URL).text
    finish(guest, 0)
    assert "Bob Q" in guest.get(URL).text


def test_looking_stores_nothing(guest):
    assert guest.get("/leaderboards/", follow=True).status_code == 200
    assert guest.post(URL).status_code == 405
    assert not (Puzzle.objects.exists())
    assert not (Player.objects.exists())


@pytest.mark.parametrize("day", ["2027-03-11", "2020-01-01", "0001-01-01", "9999-12-31"])
def test_a_date_with_no_daily_has_no_board(alice, day):
    assert alice.get(f"{URL}{day}/").status_code == 404


def test_ties_share_a_place_and_only_those_who_opt_in_are_listed(alice):
    opt_in(alice, "Al")
    puzzle = finish(alice, 3).puzzle
    for name, words in [("p1", 5), ("p2", 3), ("p3", 1)]:
        entrant(puzzle, name, words)
    entrant(puzzle, "shy", 9, listed=False)
    assert rows(alice) == [(1, "p1", 5), (2, "Al", 3), (2, "p2", 3), (4, "p3", 1)]


def test_someone_who_has_not_opted_in_sees_where_they_would_be(alice):
    entrant(finish(alice, 3).puzzle, "p1", 5)
    page = alice.get(URL)
    assert "You would be number <b>2</b>" in page.text
    assert "Join the leaderboards" in page.text


def test_places_agree_with_a_plain_count_however_far_down(alice, monkeypatch):
    monkeypatch.setattr(tables, "TOP", 5)
    opt_in(alice, "Al")
    own = finish(alice, 0, "/chute/daily/").round
    dice = random.Random(6)
    results = [(dice.randrange(4), dice.randrange(3)) for _ in range(30)]
    for number, result in enumerate(results):
        entrant(own.puzzle, f"p{number}", *result)
    for tiles, undos in sorted(set(results)):
        Round.objects.filter(pk=own.pk).update(ranked_progress=tiles, ranked_penalty=undos)
        page = alice.get("/leaderboards/chute/")
        table = page.context["table"]
        everyone = [*results, (tiles, undos)]
        shown = [row for row in [*table.rows, table.distant_row] if row]
        for row in shown:
            ahead = sum((t, -u) > (row.progress, -row.penalty) for t, u in everyone)
            assert row.place == ahead + 1
        assert [row.place for row in shown if row.own] == [table.own_place]
        assert attribute(page, "data-place") == [str(row.place) for row in shown]
        assert table.size == 31


def test_more_players_take_no_more_queries(alice, group):
    opt_in(alice, "Al")
    puzzle = finish(alice, 1).puzzle
    group.memberships.create(player=entrant(puzzle, "rival", 1))
    urls = [URL, group.get_absolute_url(), f"{group.get_absolute_url()}wheel/", "/groups/"]
    before = [count_queries(alice, url) for url in urls]
    for number in range(40):
        group.memberships.create(player=entrant(puzzle, f"p{number}", number))
    alice.post("/groups/", {"name": "Another"})
    assert [count_queries(alice, url) for url in urls] == before


def test_unaided_rounds_rank_first_and_the_rest_say_what_help_they_had(alice, bob):
    opt_in(alice, "Al")
    opt_in(bob, "Bob Q")
    finish(bob, 1)
    alice.open("/wheel/daily/").send({"kind": "hint", "at": "0:0"}, {"kind": "show", "at": "0:1"})
    finish(alice, 5)
    assert rows(alice) == [(1, "Bob Q", 1), (2, "Al", 4)]
    assert [each.get(URL).context["table"].own_place for each in (bob, alice)] == [1, 2]
    assert "1 letter shown, 1 word revealed" in bob.get(URL).text
