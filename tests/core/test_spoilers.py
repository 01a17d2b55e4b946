"""An open round gives nothing away, and an ended one lists what was missed."""

import re

import pytest

from lexicon.words import Status
from lexicon.workbench.decisions import decide
from puzzles.core.registry import games
from tests.playing import attribute


def vocabulary(*responses):
    return {word for response in responses for word in re.findall("[a-z]+", response.text.lower())}


def all_it_shows(browser, url):
    table = browser.open(url)
    return table, vocabulary(table.page, table.start(), table.play("zzzz"), browser.get(url))


@pytest.mark.parametrize("slug", games())
def test_an_open_round_holds_no_answer(alice, slug):
    mode = games()[slug].daily_mode
    table, shown = all_it_shows(alice, f"/{slug}/{mode}/1/")
    _, shown_anyway = all_it_shows(alice, f"/{slug}/{mode}/2/")
    answers = {answer.word for answer in table.answers}
    # Three letters can turn up by chance in a random token.
    assert {word for word in answers & shown - shown_anyway if len(word) > 3} == set()
    assert answers <= vocabulary(table.end())


def test_a_timed_grid_is_hidden_until_the_start(alice):
    table = alice.open("/hunt/daily/")
    for response in (table.page, table.send(), table.end()):
        assert attribute(response, "data-tile") == []
        assert table.board.letters not in response.text
    assert "".join(attribute(table.start(), "data-tile")) == table.board.letters


def test_missed_words_come_longest_first_without_the_quiet_ones(alice):
    table = alice.open("/hunt/untimed/1/")
    found, quiet, *rest = [answer.word for answer in table.answers]
    decide([quiet], Status.QUIET, by=None, reason="Rude")
    table.play(found)
    assert sorted(attribute(table.end(), "data-missed")) == sorted(rest)
    assert attribute(alice.get("/hunt/untimed/1/", {"order": "longest"}), "data-missed") == rest
    assert rest == sorted(rest, key=len, reverse=True)


def test_one_players_end_opens_nothing_to_another(alice, bob):
    alice.open("/hive/daily/").end()
    assert attribute(bob.open("/hive/daily/").page, "data-missed") == []
