import re

import pytest

from puzzles.core.registry import daily_series, games
from puzzles.kit import Emblem
from tests.playing import attribute
from tests.together import shared_text


def share_url(table):
    return table.url.replace("/moves/", "/share/")


@pytest.mark.parametrize("slug", games())
def test_a_result_has_a_picture_and_nothing_of_the_board(alice, slug):
    table = alice.open(f"/{slug}/daily/")
    table.win()
    table.end()
    heading, *picture, figures, url = shared_text(alice.get(f"/{slug}/daily/")).splitlines()
    emblem = table.puzzle.game.emblem
    assert heading == str(table.puzzle)
    assert "\n".join(picture) == emblem.filled(100)
    assert url == f"http://testserver/{slug}/daily/2027-03-01/"
    assert figures.startswith("🏆")
    allowed = {"words", "points", "tiles", "undos", *re.findall("[A-Za-z]+", table.round.rank)}
    assert set(re.findall("[A-Za-z]+", figures)) <= allowed


def test_an_emblem_fills_in_order_and_is_full_only_at_the_top():
    emblem = Emblem("x", "o", rows=(2, 3))
    assert [emblem.filled(percent) for percent in (0, 60, 99)] == [
        "  oo\nooo",
        "  xx\nxoo",
        "  xx\nxxo",
    ]


def test_a_winner_who_plays_on_shares_the_result_so_far(alice):
    table = alice.open("/wheel/standard/7/")
    assert share_url(table) in table.page.text
    assert alice.get(share_url(table)).status_code == 403
    *most, last = [answer.word for answer in table.answers]
    table.play(*most)
    assert f"{len(most)} words" in shared_text(alice.get(share_url(table)))
    table.play(last)
    text = shared_text(alice.get(share_url(table)))
    # Opened in a tab of its own, its button needs the script too.
    assert "/static/sharing/share.js" in attribute(alice.get(share_url(table)), "src")
    assert f"{len(most) + 1} words" in text
    assert "⭐" in text
    assert text.endswith("/wheel/standard/7/")


def test_the_address_never_shows_another_players_round(alice, bob):
    table = alice.open("/wheel/daily/")
    table.win()
    assert bob.get(share_url(table)).status_code == 403
    assert alice.post(share_url(table)).status_code == 405


def test_a_shared_day_leads_to_that_days_puzzles(alice, bob, time_machine):
    for slug in daily_series():
        table = alice.open(f"/{slug}/daily/")
        table.start()
        table.end()
    heading, *_, url = shared_text(alice.get("/")).splitlines()
    assert "1 March 2027" in heading
    assert url == "http://testserver/daily/2027-03-01/"
    assert bob.get(url).url == "/"
    assert "has not begun where you are" in bob.get("/daily/2027-03-02/").text
    assert bob.get("/daily/1999-01-01/").status_code == 404
    time_machine.move_to("2027-03-02T12:00Z")
    links = set(attribute(bob.get(url), "href"))
    assert {f"/{slug}/daily/2027-03-01/" for slug in daily_series()} <= links
