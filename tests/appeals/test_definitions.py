import re

import pytest

from lexicon.dictionary import screening
from lexicon.dictionary.definitions import CREDIT
from lexicon.dictionary.entries import Sense
from lexicon.index import Lexicon
from lexicon.words import Status
from tests.appeals.steps import HTMX, appeal, appeals_on, make
from tests.playing import attribute


def test_found_and_missed_words_link_to_their_definitions(guest):
    table = guest.open("/wheel/standard/1/")
    found, missed = table.board.pool[:2]
    assert f"/words/{found}/" in attribute(table.play(found), "href")
    assert {f"/words/{found}/", f"/words/{missed}/"} <= set(attribute(table.end(), "href"))


def test_an_inflected_form_is_defined_with_credit(guest):
    sheet = guest.get("/words/geese/", headers=HTMX).text
    assert "from goose" in sheet
    assert CREDIT in sheet
    assert "<html" not in sheet
    assert "<html" in guest.get("/words/geese/").text


def test_our_own_definition_is_marked(guest):
    page = guest.get("/words/selfies/").text
    assert re.search("from selfie</i> <span[^>]*>a photograph", page)
    assert "(model-written)" in page
    assert CREDIT not in page


def test_only_a_word_listed_for_its_adult_senses_shows_them(db):
    assert "street name" not in str(screening.senses_to_show("soap", Lexicon.of(valid=["soap"])))
    assert "street name" in str(screening.senses_to_show("soap", Lexicon.of(quiet=["soap"])))


def test_a_word_with_no_definition_links_to_wiktionary(guest):
    make("ruzzle", "valid")
    page = guest.get("/words/Ruzzlé/")
    assert "https://en.wiktionary.org/wiki/ruzzle#English" in attribute(page, "href")
    assert CREDIT not in page.text


@pytest.mark.parametrize(
    ("status", "claims"),
    [
        ("familiar", ["obscure", "offensive", "definition"]),
        ("valid", ["obscure", "offensive", "definition"]),
        ("quiet", ["definition"]),
        ("removed", ["word"]),
    ],
)
def test_it_offers_the_appeals_that_fit_the_word(guest, status, claims):
    make("tea", status)
    offered = appeals_on(guest.get("/words/tea/"))
    assert offered == [f"/words/tea/appeal/{claim}/" for claim in claims]


def test_an_appeal_takes_the_place_of_its_button_for_its_player_alone(alice, bob):
    appeal(alice, "tea", "obscure")
    assert appeals_on(alice.get("/words/tea/")) == [
        f"/words/tea/appeal/{claim}/" for claim in ["offensive", "definition"]
    ]
    assert len(appeals_on(bob.get("/words/tea/"))) == 3


def test_a_blocked_word_is_neither_defined_nor_shown(guest, shipped):
    make("walrus", "blocked")
    for word in ["walrus", max(shipped.words(Status.BLOCKED), key=len)]:
        page = guest.get(f"/words/{word.upper()}/")
        assert page.status_code == 404
        assert word not in page.text.lower()


def test_a_sense_that_holds_a_blocked_word_is_left_out(guest, monkeypatch):
    senses = [
        Sense("noun", "what a Walrus drinks", "tea"),
        Sense("noun", "a large seal", "walrus"),
        Sense("noun", "a drink", "tea"),
    ]
    monkeypatch.setattr(screening, "define", lambda word, **options: senses)
    make("walrus", "blocked")
    assert guest.get("/words/tea/").context["senses"] == senses[2:]


@pytest.mark.parametrize("text", ["x-ray", "<b>", "a" * 65, "%00"])
def test_what_is_not_a_word_has_no_page(guest, text):
    page = guest.get(f"/words/{text}/")
    assert page.status_code == 404
    assert "letters from a to z" in page.text


def test_it_takes_no_post_and_follows_the_guest_setting(guest, settings):
    assert guest.post("/words/tea/").status_code == 405
    settings.GUEST_PLAY = False
    assert guest.get("/words/tea/").url.startswith("/accounts/login/")
