"""How a player hears of a duel: on their round's ending, and on the home page."""

import html
import re
from datetime import timedelta

from tests.duels.duelling import accept, challenge, play
from tests.playing import attribute
from tests.together import count_queries


def poll_address(response):
    found = re.search(r'hx-get="([^"]*/news/[^"]*)"', response.text)
    return found and html.unescape(found[1])


def test_the_ending_asks_until_the_result_is_in_and_says_it_once(duel, alice, bob):
    play(alice, duel, 2)
    address = poll_address(alice.get(duel.puzzle.get_absolute_url()))
    assert alice.get(address).status_code == 204
    play(bob, duel, 1, end=False)
    playing = alice.get(address)
    assert "is playing now" in playing.text
    bob.open(duel.puzzle.get_absolute_url()).end()
    result = alice.get(poll_address(playing))
    assert "You won" in result.text
    assert poll_address(result) is None
    assert alice.get(duel.puzzle.get_absolute_url()).text.count("You won") == 1


def test_the_home_page_follows_a_duel_until_it_is_old_news(alice, bob, time_machine):
    def shown():
        return attribute(alice.get("/"), "data-duel")

    duel = challenge(alice)
    assert shown() == ["your-turn"]
    play(alice, duel, 2, end=False)
    assert shown() == []
    alice.open(duel.puzzle.get_absolute_url()).end()
    assert shown() == ["unanswered"]
    accept(bob, duel)
    assert shown() == ["their-turn"]
    play(bob, duel, 1)
    assert shown() == ["won"]
    assert duel.get_absolute_url() in alice.get("/").text
    time_machine.shift(timedelta(days=4))
    assert shown() == []


def test_many_duels_take_no_more_queries_or_room(duel, alice, guest):
    before = count_queries(alice, "/")
    for _ in range(4):
        accept(guest, challenge(alice))
    assert count_queries(alice, "/") == before
    assert "1 more duel<" in alice.get("/").text
