"""What a round's pages put first, and the words that they use."""

import re

import pytest
from bs4 import BeautifulSoup

from puzzles.core.registry import games

OUR_WORDS = re.compile(r"familiar|\best\. |clearable|\b0 pangrams", re.IGNORECASE)


def soup(response):
    return BeautifulSoup(response.text, "html.parser")


def text_of(element):
    return " ".join(element.get_text().split())


@pytest.mark.parametrize("slug", games())
def test_an_ending_leads_with_share_and_folds_the_rest(alice, slug):
    table = alice.open(f"/{slug}/daily/")
    table.start()
    table.send(table.winning_moves[0])
    playing = soup(alice.get(f"/{slug}/daily/"))
    assert playing.select("#finish")
    assert not playing.select("#words #finish")

    ending = soup(table.end())
    assert not OUR_WORDS.findall(text_of(playing) + text_of(ending))
    folded = ending.select_one(".outcome details:not([open])").extract()
    assert {"Leaderboard", "Stats", "Archive", "New puzzle"} <= set(map(text_of, folded("a")))
    assert folded.select(".ladder li")
    share, onward = ending.select(".outcome .button")
    assert share.has_attr("data-share")
    assert onward.has_attr("data-next-puzzle")


@pytest.mark.parametrize(
    ("address", "large"),
    [
        ("/wheel/standard/1/", "1 word"),
        ("/hive/standard/1/", "{score} points"),
        ("/chute/standard/1/", "{progress} of 32"),
    ],
)
def test_the_large_number_is_the_one_that_wins(alice, address, large):
    table = alice.open(address)
    page = soup(table.send(table.winning_moves[0]))
    assert text_of(page.select_one(".score")) == large.format(**vars(table.round))
    [points] = page.select("[data-score]")
    assert text_of(points) == str(table.round.score)
