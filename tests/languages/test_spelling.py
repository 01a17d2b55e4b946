"""No page shows a word as it is played, whether the site spells it or a puzzle's author does."""

import re

import pytest
from bs4 import BeautifulSoup

from lexicon.languages import SPANISH
from lexicon.words import Status
from lexicon.workbench.decisions import decide
from tests.authoring.making import join, make, own
from tests.rooms.party import Party

LISTED, UNLISTED = "canción", "ramón"


@pytest.fixture(autouse=True)
def _spanish(db, speak):
    speak(SPANISH)


def expect_spelt(page, *words):
    assert page.status_code == 200
    soup = BeautifulSoup(page.text, "html.parser")
    labels = [each["aria-label"] for each in soup.select("[aria-label]")]
    shown = set(re.findall(r"\w+", " ".join([soup.get_text(" "), *labels]).lower()))
    assert {*words, *map(SPANISH.fold, words)} & shown == set(words)


def send(table, *words):
    for move in table.winning_moves:
        if move["word"] in map(SPANISH.fold, words):
            assert table.verdict(**move) == "accepted"


@pytest.mark.parametrize("slug", ["hunt", "scramble", "chute"])
def test_an_authors_pages_and_key(alice, slug):
    authored = make(alice, f"{LISTED}, {UNLISTED}", slug)
    expect_spelt(alice.get(f"/{slug}/play/{authored.puzzle.key}/print/key/"), LISTED, UNLISTED)
    expect_spelt(join(authored).end(), LISTED, UNLISTED)
    expect_spelt(alice.get(own(authored, "results")), LISTED, UNLISTED)


def test_an_authors_word_gains_no_accent_from_the_sites_list(alice):
    authored = make(alice, "bebe, sabia")
    key = alice.get(f"/scramble/play/{authored.puzzle.key}/print/key/")
    for page in (key, join(authored).end(), alice.get(own(authored, "results"))):
        expect_spelt(page, "bebe", "sabia")
        assert not re.search("bebé|sabía", page.text)


@pytest.mark.parametrize("scoring", ["race", "team"])
def test_a_rooms_results(alice, time_machine, scoring):
    authored = make(alice, f"{LISTED}, {UNLISTED}", "hunt")
    party = Party(time_machine, alice)
    ann, bob = party.join("Ann"), party.join("Bob")
    table, _ = party.start(ann, bob, puzzle=authored.puzzle.key, scoring=scoring, seconds=60)
    send(table, LISTED, UNLISTED)
    party.wait(120)
    expect_spelt(party.page(ann), LISTED, UNLISTED)


def test_the_admins_changes(rita):
    change = decide(["cancion", "ñu", "oso", "nube"], Status.VALID, by=None, reason="Rare")
    assert "canción, nube, ñu, oso" in rita.get("/admin/lexicon/change/").text
    expect_spelt(rita.get(change.get_absolute_url()), LISTED)
    expect_spelt(rita.get("/admin/lexicon/word/cancion/review/"), LISTED)
