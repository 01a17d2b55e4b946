"""From pasted text to a puzzle, and changing it."""

from types import SimpleNamespace

import pytest
from django.urls import reverse

from puzzles.core.models import Puzzle, Round
from puzzles.editing.authoring import editing, forms
from puzzles.editing.authoring.models import AuthoredPuzzle
from puzzles.editing.authoring.views import changes, making
from puzzles.web import rates
from puzzles.web.lanes import SEARCHES
from puzzles.web.rates import MAKES
from tests.authoring.making import afresh, join, make, own, play_address, post_words
from tests.playing import attribute
from tests.together import MARKUP, at_once, rule, shows_markup_as_text


@pytest.mark.parametrize(
    "text",
    [
        "Apple TABLE chair",
        "apple,table;chair.",
        "\ufeffapple\r\n\r\ntable\tchair\u00a0",
        "1. apple\n2) table\n(3) chair",
        "1.apple 2.table 3.chair",
        "• apple\n- table\n* chair",
        "“apple”, ‘table’ / 'chair'",
        "apple – table — chair",
        "a) apple\nb) table\nc) chair",
    ],
)
def test_a_list_is_read_however_it_is_laid_out(alice, text):
    assert make(alice, text).puzzle.own_words == ["apple", "table", "chair"]


def test_the_author_is_told_what_became_of_every_word(alice):
    long = "antidisestablishmentarianism"
    authored = make(alice, f"Café, apple, don’t, well-known, APPLE, ox, {long}, Priya, r2d2")
    page = alice.get(own(authored))
    assert attribute(page, "data-theme-word") == ["Café", "apple", "don’t", "well-known", "Priya"]
    assert attribute(page, "data-left-out") == ["ox", long, "r2d2"]
    for remark in (
        "<b>Café</b> is played as CAFE",
        "counted once: <b>apple</b>",
        "check the spelling: <b>Priya</b>",
        "too short",
        "too long",
    ):
        assert remark in page.text


@pytest.mark.parametrize(
    ("words", "game", "error"),
    [
        ("", "scramble", "Paste or type some words"),
        ("1. 2. 3.", "scramble", "There are no words in this"),
        ("apple " * 101, "scramble", "That is 101 words"),
        ("a" * 4001, "scramble", "at most 4000 characters"),
        ("apple", "chess", "not one of the available choices"),
        ("apple table", "wheel", "Left out"),
        ("apple fuckface", "scramble", "Word 2, beginning with F, isn’t allowed"),
    ],
)
def test_a_refusal_names_its_cause_and_keeps_the_text(alice, words, game, error):
    page = post_words(alice, words, game)
    assert error in page.text
    assert f"{words}</textarea>" in page.text
    assert not Puzzle.objects.exists()


def test_a_blocked_word_is_refused_and_one_blocked_later_is_hidden(alice):
    authored = make(alice, "apple, table, chair", title="Chair week")
    table = join(authored)
    rule("chair")
    assert "Word 1, beginning with C" in post_words(alice, "Chair, apple").text
    assert "is not allowed" in post_words(alice, "apple", final="chair").text
    table.end()
    for page in (table.browser.get(play_address(authored)), alice.get(own(authored, "results"))):
        assert "chair" not in page.text.lower()


def test_a_final_word_is_used_only_by_a_game_that_has_one(alice):
    assert make(alice, "apple table", final="Plate").puzzle.own_words[-1] == "plate"
    assert make(alice, "education", "wheel", final="two words").final == ""


def test_a_guest_is_asked_to_log_in(guest):
    assert "You need an account" in guest.get(reverse("make")).text
    assert post_words(guest, "apple").url.startswith(reverse("account_login"))
    assert reverse("make") in guest.get(reverse("home")).text


def test_nobody_else_reaches_an_authors_pages(alice, bob, guest):
    authored = make(alice)
    pages = ["", "screen", "results", "csv", "words", "layout", "answers", "text", "copy", "delete"]
    for page in pages:
        assert bob.get(own(authored, page)).status_code == 404
        assert bob.post(own(authored, page), {"words": "other"}).status_code in (404, 405)
        assert guest.get(own(authored, page)).url.startswith(reverse("account_login"))
    assert "Priya" not in bob.get(reverse("make"), {"like": authored.code}).text
    assert "Priya" in alice.get(reverse("make"), {"like": authored.code}).text


def test_changes_keep_the_link_and_leave_no_old_board(alice):
    first = make(alice, "because, different, important")
    alice.open(play_address(first)).play("because")
    alice.post(own(first, "layout"))
    second = afresh(first)
    assert second.puzzle.fingerprint != first.puzzle.fingerprint
    assert second.puzzle.own_words == first.puzzle.own_words
    alice.post(own(first, "words"), {"words": "planet rocket"})
    assert alice.open(play_address(first)).puzzle.own_words == ["planet", "rocket"]
    assert (Puzzle.objects.count(), Round.objects.count()) == (1, 0)


def test_each_centre_shows_its_pool_and_can_be_chosen(alice):
    authored = make(alice, "education", "wheel")
    assert attribute(alice.get(own(authored)), "data-pool") == sorted("education")
    alice.post(own(authored, "layout"), {"choice": "u"})
    assert afresh(authored).puzzle.board.centre == "u"


def test_an_unticked_word_scores_but_is_not_asked_for(alice):
    authored = make(alice, "education", "wheel")
    word, *others = authored.spare
    alice.post(own(authored, "answers"), {"key": authored.puzzle.key, "asked": others})
    table = alice.open(play_address(authored))
    assert set(table.board.pool) == {"education", *others}
    assert table.verdict(word=word) == "accepted"

    stale = alice.post(own(authored, "answers"), {"key": authored.puzzle.key}, follow=True)
    assert "changed on another page" in stale.text
    alice.post(own(authored, "answers"), {"key": table.puzzle.key, "asked": authored.spare})
    assert word in afresh(authored).puzzle.board.pool


def test_text_stays_text_and_is_checked_like_a_name(alice, guest):
    authored = make(alice)
    alice.post(own(authored, "text"), dict.fromkeys(["title", "byline", "note"], MARKUP))
    table = join(authored, MARKUP)
    table.end()
    for browser, address in [
        (guest, authored.get_absolute_url()),
        (table.browser, play_address(authored)),
        (alice, reverse("make")),
        *((alice, own(authored, page)) for page in ("", "screen", "results", "delete")),
    ]:
        assert shows_markup_as_text(browser.get(address)), address

    unplayed = make(alice, title="Week 1")
    for field in ("title", "byline", "note"):
        page = alice.post(own(unplayed, "text"), {"title": "Week 2", field: "Sh1t list"})
        assert "“Sh1t” isn’t allowed here" in page.text
    assert afresh(unplayed).title == "Week 1"
    note = "Check that your pen is working. Plurals end in -s and -es."
    alice.post(own(unplayed, "text"), {"title": "Week 1", "note": note})
    assert afresh(unplayed).shown_note == note
    assert "isn’t allowed" in guest.post(unplayed.get_absolute_url(), {"nickname": "sh1t"}).text


def test_a_played_puzzle_cannot_change_but_its_copy_can(alice):
    authored = make(alice, "education", "wheel", title="Week 1")
    join(authored).play("education")
    for page, fields in {
        "words": {"words": "wonderful"},
        "layout": {},
        "answers": {"key": authored.puzzle.key},
    }.items():
        assert "Someone has played" in alice.post(own(authored, page), fields, follow=True).text
    assert afresh(authored).puzzle == authored.puzzle

    alice.post(own(authored, "copy"))
    twin = AuthoredPuzzle.objects.exclude(code=authored.code).get()
    assert twin.puzzle.stored_board == authored.puzzle.stored_board
    alice.post(own(twin, "text"), {"title": "Week 2"})
    assert (afresh(twin).title, twin.entries.count()) == ("Week 2", 0)


def test_a_played_puzzles_text_can_be_corrected(alice):
    authored = make(alice, title="Wekk 1")
    table = join(authored)
    table.play("apple")
    assert own(authored, "text") in alice.get(own(authored)).text
    alice.post(own(authored, "text"), {"title": "Week 1", "byline": "Class 4", "note": "Enjoy"})
    now = afresh(authored)
    assert (now.title, now.byline, now.note) == ("Week 1", "Class 4", "Enjoy")
    assert table.round.puzzle == now.puzzle


def test_a_page_of_the_old_board_is_sent_to_the_new_one(alice):
    authored = make(alice)
    table = join(authored)
    alice.post(own(authored, "words"), {"words": "planet"})
    assert table.play("apple").status_code == 404
    [address] = attribute(table.page, "data-address")
    assert table.browser.open(address).verdict(word="planet") == "accepted"


def test_a_first_move_during_the_search_stops_the_change(alice, monkeypatch):
    authored = make(alice)
    table, search = join(authored), authored.maker.make

    def slow_search(*arguments):
        table.play("apple")
        return search(*arguments)

    monkeypatch.setattr(authored.maker, "make", slow_search)
    assert "Someone has played" in alice.post(own(authored, "words"), {"words": "planet"}).text
    assert table.round.puzzle == afresh(authored).puzzle


@pytest.mark.django_db(transaction=True)
def test_of_a_change_and_a_first_move_at_once_only_one_stands(alice):
    authored = make(alice)
    table = join(authored)
    move, change = at_once(
        lambda: table.play("apple"), lambda: alice.post(own(authored, "words"), {"words": "planet"})
    )
    assert (move.status_code, change.status_code) in [(200, 200), (404, 302)]
    assert Round.objects.count() == (move.status_code == 200)
    assert Puzzle.objects.get() == afresh(authored).puzzle


def test_an_author_keeps_only_so_many_puzzles(alice, bob, monkeypatch):
    monkeypatch.setattr(editing, "MAX_PUZZLES", 1)
    authored = make(alice)
    assert "You can keep 1" in post_words(alice, "planet").text
    assert "You can keep 1" in alice.post(own(authored, "copy"), follow=True).text
    assert make(bob).author == bob.player


def test_a_puzzle_takes_only_so_many_players(alice, guest, monkeypatch):
    monkeypatch.setattr(forms, "MAX_PLAYERS", 1)
    authored = make(alice)
    join(authored)
    assert "is full" in guest.post(authored.get_absolute_url(), {"nickname": "Kit"}).text


def test_searches_are_limited_and_keep_away_from_moves(alice, monkeypatch):
    # On a slow machine, the allowance would refill meanwhile.
    monkeypatch.setattr(rates, "time", SimpleNamespace(monotonic=lambda: 0.0))
    alice.get(reverse("make"))
    for _ in range(MAKES.per_browser):
        post_words(alice, "apple", "wheel")
    page = post_words(alice, "planet")
    assert "Try again in" in page.text
    assert "planet</textarea>" in page.text
    for view in (making.create, changes.change_words, changes.change_layout):
        assert view.lane is SEARCHES
