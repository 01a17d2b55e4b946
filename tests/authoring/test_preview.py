"""How a list was read, correcting that, and what players then see of its entries."""

import html

import pytest
from bs4 import BeautifulSoup
from django.urls import reverse

from puzzles.core.models import Puzzle
from puzzles.editing.authoring.models import AuthoredPuzzle
from tests.authoring.making import afresh, join, make, own, play_address, post_words
from tests.playing import attribute
from tests.rooms.party import Party
from tests.together import MARKUP, rule, shows_markup_as_text

SHEET = "Week 12 Spelling List\nName: ____\n1. island - land with water round it\n2. polar bear"


def preview_fields(page):
    """What a browser would post from the preview."""
    fields = {}
    for box in BeautifulSoup(page.text, "html.parser").select("#preview input"):
        if box["type"] != "checkbox" or box.has_attr("checked"):
            fields.setdefault(box["name"], []).append(box.get("value", ""))
    return fields


def make_as_previewed(author, text, game="scramble", **changes):
    page = post_words(author, text, game, preview="1")
    return make(author, text, game, **preview_fields(page) | changes)


def key_of(author, authored):
    return author.get(reverse("print-key", args=[authored.game.slug, authored.puzzle.key]))


def test_nothing_is_made_from_a_guess_until_it_has_been_shown(alice):
    page = post_words(alice, SHEET)
    assert not Puzzle.objects.exists()
    assert attribute(page, "data-entry") == ["island", "polar bear"]
    assert attribute(page, "data-ignored") == ["Name: ____"]
    assert attribute(page, "data-list-title") == ["Week 12 Spelling List"]
    authored = make(alice, SHEET, **preview_fields(page))
    assert authored.title == "Week 12 Spelling List"
    assert authored.puzzle.own_words == ["island", "polarbear"]


def test_the_preview_follows_the_text_for_an_author_alone(alice, guest):
    address = reverse("make-preview")
    page = alice.post(address, {"words": "polar bear\nseal", "reading": "words"})
    assert attribute(page, "data-entry") == ["polar", "bear", "seal"]
    assert not alice.post(address, {"words": ""}).text.strip()
    assert guest.post(address, {"words": "seal"}).status_code == 403


def test_an_entry_can_be_corrected_left_out_or_added(alice):
    authored = make_as_previewed(
        alice, SHEET, entry=["isle", "", "seal"], clue=["", "", "It barks"]
    )
    assert (authored.words, authored.clues) == (["isle", "seal"], {"seal": "It barks"})


def test_corrections_to_another_text_are_not_used(alice):
    stale = preview_fields(post_words(alice, SHEET))
    assert make(alice, "apple, table", **stale).words == ["apple", "table"]


def test_a_puzzles_entries_come_back_as_they_were_settled(alice):
    authored = make_as_previewed(alice, SHEET, entry=["the island", "Spelling bee"])
    for page in (alice.get(own(authored)), alice.get(reverse("make"), {"like": authored.code})):
        text = BeautifulSoup(page.text, "html.parser").find("textarea", {"name": "words"}).text
        alice.post(own(authored, "words"), {"words": text, **preview_fields(page)})
        now = afresh(authored)
        assert now.puzzle != authored.puzzle
        assert (now.words, now.clues) == (authored.words, authored.clues)


def test_a_clue_is_on_the_key_and_in_the_ending_as_text(alice):
    authored = make_as_previewed(alice, SHEET, clue=[MARKUP, "A sh1t swimmer"])
    table = join(authored)
    for page in (alice.get(own(authored)), key_of(alice, authored), table.end()):
        assert shows_markup_as_text(page)
    assert (
        "swimmer"
        not in table.browser.get(play_address(authored)).text + key_of(alice, authored).text
    )


@pytest.mark.parametrize("game", ["scramble", "hunt", "chute"])
def test_the_authors_spelling_is_shown_everywhere(alice, game):
    written = ["February", "don't", "sea lion"]
    authored = make_as_previewed(alice, ", ".join(written), game)
    assert "data-unlisted" not in alice.get(own(authored)).text
    table = join(authored)
    table.send(*table.winning_moves)
    pages = [table.browser.get(play_address(authored)), key_of(alice, authored)]
    for page in [*pages, alice.get(own(authored, "csv"))]:
        assert all(word in html.unescape(page.content.decode()) for word in written)


def test_a_family_site_leaves_out_only_the_word_and_says_why(alice, settings):
    settings.FAMILY = True
    authored = make_as_previewed(alice, "empire, slave, Jew, slave trade")
    page = alice.get(own(authored))
    assert authored.puzzle.own_words == ["empire"]
    assert attribute(page, "data-left-out") == ["slave", "Jew", "slave trade"]
    assert "Put back “Jew”" in page.text


@pytest.mark.parametrize("game", ["scramble", "hunt", "chute"])
def test_a_word_that_is_put_back_plays_and_shows(alice, settings, game):
    settings.FAMILY = True
    authored = make_as_previewed(alice, "empire, slave, Jews", game, put_back=["slave", "jews"])
    alice.post(own(authored, "layout"))
    authored = afresh(authored)
    assert set(authored.puzzle.own_words) == {"empire", "slave", "jews"}
    table = join(authored)
    moves = table.winning_moves
    assert attribute(table.send(*moves), "data-verdict") == ["accepted"] * len(moves)
    word = alice.get(reverse("word", args=["jews"]), {"puzzle": authored.puzzle.key})
    for page in (table.browser.get(play_address(authored)), key_of(alice, authored), word):
        assert "Jews" in page.text
    rule("slave")
    assert not afresh(authored).puzzle.lexicon.accepts("slave")


def test_a_room_shows_a_word_that_is_put_back(alice, settings, time_machine):
    settings.FAMILY = True
    authored = make_as_previewed(alice, "sea lion, Slave", "hunt", put_back=["slave"])
    party = Party(time_machine, alice)
    ann, bob = party.join("Ann"), party.join("Bob")
    table, _ = party.start(ann, bob, puzzle=authored.puzzle.key, scoring="race", seconds=60)
    for move in table.winning_moves:
        if move["word"] in authored.puzzle.own_words:
            table.verdict(**move)
    party.wait(120)
    assert all(word in party.page(ann).text for word in ("sea lion", "Slave"))


def test_a_blocked_or_obscene_word_cannot_be_put_back(alice, settings):
    settings.FAMILY = True
    rule("chair")
    text, put_back = "apple, chair, fuck", ["chair", "fuck"]
    page = post_words(alice, text, put_back=put_back)
    assert "Word 2, beginning with C" in page.text
    assert make(alice, text, put_back=put_back, **preview_fields(page)).words == ["apple"]
    assert AuthoredPuzzle.objects.get().puzzle.put_back_words == []
