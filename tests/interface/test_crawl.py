"""Visits the pages in a language that puts brackets round whatever went through a catalogue."""

import re

import pytest
from bs4 import BeautifulSoup
from django.utils.translation.trans_real import CONTEXT_SEPARATOR, DjangoTranslation

from puzzles.core.registry import games
from tests.duels import duelling

BRACKETED = re.compile("⟦[^⟦⟧]*⟧")
SPOKEN = ("alt", "aria-label", "data-empty", "data-problem", "data-rank", "placeholder", "title")
# Names, addresses, and played words or letters in capitals.
NOT_WORDING = re.compile(r"Letterloft|alice|bob|http\S+|\b[A-Z]+\b|\b\w\b")
GEOMETRY = ("x", "y", "cx", "cy", "r", "x1", "x2", "y1", "y2", "width", "height", "value", "max")


@pytest.fixture
def reader(alice, source, settings, monkeypatch):
    """Alice, reading an English site in French. Text that no catalogue has is left bare."""

    def bracket(catalogue, key, english):
        context, _, text = key.rpartition(CONTEXT_SEPARATOR)
        known = source.get(text, context or None) or any(
            catalogue._catalog.get(each) for each in (key, (key, 0))
        )
        english = english.rpartition(CONTEXT_SEPARATOR)[2]
        return f"⟦{english}⟧" if known else english

    monkeypatch.setattr(DjangoTranslation, "gettext", lambda self, key: bracket(self, key, key))
    monkeypatch.setattr(
        DjangoTranslation,
        "ngettext",
        lambda self, one, many, count: bracket(self, one, one if count == 1 else many),
    )
    alice.cookies[settings.LANGUAGE_COOKIE_NAME] = "fr"
    return alice


def faults(response):
    assert "⟦" in response.text
    page = BeautifulSoup(f"<div>{response.text}</div>", "html.parser")
    numbers = [each.get(name, "") for each in page.find_all() for name in GEOMETRY]
    found = {number for number in numbers if re.fullmatch(r"\d+[,\s]\d+%?", number)}
    for other in page.select("body [lang], div > * [lang]:not(html), #id_time_zone option"):
        other.clear()
    spoken = [each.get(name, "") for each in page.find_all() for name in SPOKEN]
    for text in [page.get_text(" "), *spoken]:
        while BRACKETED.search(text):
            text = BRACKETED.sub(" ", text)
        found.update(re.findall(r"[^\W\d_]+", NOT_WORDING.sub(" ", text)))
    return {f"{response.request['PATH_INFO']}: {each}" for each in found}


def crawl(browser, *addresses):
    pages = [browser.get(each, follow=True) for each in addresses]
    assert [page.status_code for page in pages] == [200] * len(pages)
    return set().union(*map(faults, pages))


@pytest.mark.parametrize("slug", games())
def test_a_game_from_its_page_to_its_stats(reader, slug):
    table = reader.open(f"/{slug}/daily/")
    replies = [table.page, table.start(), table.play("zzzz"), table.win(), table.end()]
    found = set().union(*map(faults, replies))
    pages = [f"/{slug}/", f"/{slug}/archive/", f"/leaderboards/{slug}/", "/stats/?charts=on", "/"]
    assert ", ".join(sorted(found | crawl(reader, *pages))) == ""


def test_the_pages_around_the_games(reader, bob):
    duel = duelling.challenge(bob)
    found = crawl(reader, duel.get_absolute_url()) | faults(reader.get("/no-such-page/"))
    duelling.accept(reader, duel)
    duelling.play(bob, duel, 2)
    words = duelling.play(reader, duel, 3)
    found |= crawl(
        reader,
        *(duel.get_absolute_url(), duel.puzzle.get_absolute_url(), f"/words/{words[0]}/"),
        *("/duels/", "/groups/", "/appeals/", "/offline/", "/wheel/solver/"),
        *("/hive/solver/?letters=abc&centre=a", "/accounts/", "/accounts/delete/"),
        *("/accounts/email/", "/accounts/password/change/", "/accounts/logout/"),
    )
    # A title cannot say that part of it is in another language.
    found.discard(f"/words/{words[0]}/: {words[0].capitalize()}")
    assert ", ".join(sorted(found)) == ""
