"""Joining by the link, the puzzle's own words, the results, and a puzzle's end."""

import json
import re
from datetime import timedelta

import pytest
from django.urls import reverse
from django.utils import timezone

from puzzles.accounts.models import Player
from puzzles.core.models import Puzzle, Round
from puzzles.editing.appeals.models import RefusedWord
from puzzles.editing.authoring.forms import makeable_games
from puzzles.editing.authoring.models import AuthoredPuzzle, Entry
from puzzles.kit import trace
from puzzles.operations.cleanup import unplayed_puzzles
from tests.authoring.making import afresh, join, make, own, play_address
from tests.playing import Browser, attribute

# Between them they suit every game, and none is in the word lists.
NAMES = "Priya Zoltanski Brenwyk"


def results(author, authored):
    page = author.get(own(authored, "results"))
    return page.context["results"].rows


def act_as_staff(admin_user, action, authored):
    fields = {"action": action, "_selected_action": [authored.pk]}
    address = reverse("admin:authoring_authoredpuzzle_changelist")
    assert Browser.logged_in(admin_user.username).post(address, fields).status_code == 302


@pytest.mark.parametrize("game", makeable_games(), ids=str)
def test_a_name_is_played_listed_and_reported_in_every_game(alice, game):
    authored = make(alice, NAMES, game.slug)
    theme = authored.puzzle.own_words
    assert alice.get(own(authored)).status_code == 200
    idle, keen = join(authored, "Idle"), join(authored, "Keen")
    idle.start()
    assert attribute(idle.end(), "data-theme-word") == theme
    keen.win()
    assert keen.browser.get(play_address(authored)).context["state"].won
    assert [(row.nickname, row.missed) for row in results(alice, authored)] == [
        ("Keen", []),
        ("Idle", [word.title() for word in theme]),
    ]
    assert not RefusedWord.objects.exists()


def test_a_name_is_a_word_in_its_own_puzzle_alone(alice):
    authored = make(alice, "Priya, apple", "hunt")
    table = join(authored)
    assert "priya" not in table.page.text.lower()
    letters = table.board.letters
    entry = {"tiles": letters, "trail": ",".join(map(str, trace(letters, "priya")))}
    [address] = attribute(table.page, "data-readout-url")
    assert attribute(table.browser.get(address, entry), "data-readout") == ["word"]
    elsewhere = table.browser.get(reverse("readout", args=["hunt"]), entry)
    assert attribute(elsewhere, "data-readout") == ["none"]

    other = make(alice, "Pirya")
    assert alice.open(play_address(other)).verdict(word="priya") == "not_a_word"


def test_a_names_definition_offers_no_appeal(alice):
    table = join(make(alice))
    [values] = re.findall("hx-vals='(.*?)'", table.page.text)
    address = reverse("word", args=["priya"])
    sheet = table.browser.get(address, json.loads(values))
    assert "this puzzle’s own words" in sheet.text
    assert "Tell the reviewers" not in sheet.text
    assert "Tell the reviewers" in table.browser.get(address, {"puzzle": "junk"}).text


def test_a_name_keeps_its_accent(alice):
    authored = make(alice, "Ramón, Zoë")
    table = join(authored)
    assert ">Ramón<" in table.play("ramon").text
    assert ">Zoë<" in table.end().text
    assert results(alice, authored)[0].missed == ["Zoë"]


def test_a_host_plays_their_own_puzzle_in_a_room(alice, bob, guest, time_machine):
    authored = make(alice, "Ramón, apple", title="Week 1")
    theirs = make(bob, "planet", title="Week 2")
    room = alice.post(reverse("room-new"), {"nickname": "Host"}).url
    lobby = alice.get(room).text
    assert "Word Scramble: Week 1" in lobby
    assert str(theirs.puzzle.key) not in lobby

    alice.post(f"{room}start/", {"puzzle": authored.puzzle.key, "scoring": "race", "seconds": 60})
    time_machine.shift(10)
    table = alice.open(room)
    table.start()
    assert ">Ramón<" in table.play("ramon").text
    peek = guest.post(authored.get_absolute_url(), {"nickname": "Sam"}, follow=True)
    assert "being played live" in peek.text
    assert not authored.others_rounds.exists()


def test_nobody_plays_before_being_told_what_the_author_sees(alice, guest):
    authored = make(alice)
    page = guest.get(play_address(authored), follow=True)
    assert "will see your nickname" in page.text
    assert "apple" not in page.text.replace("apple-touch-icon", "")
    assert guest.get(reverse("play", args=["scramble", authored.puzzle.key])).status_code == 404
    assert guest.get(authored.get_absolute_url().lower()).status_code == 200
    assert "No puzzle has this link" in guest.get(reverse("authored", args=["NONE"])).text
    assert Player.objects.count() == 1


def test_a_nickname_is_one_players_and_is_offered_again(alice, guest):
    authored = make(alice)
    sam = join(authored, "Sam").browser
    assert "Someone has that" in guest.post(authored.get_absolute_url(), {"nickname": "S AM"}).text
    join(authored, "Sam", sam)
    assert 'value="Sam"' in sam.get(make(alice).get_absolute_url()).text


def test_only_the_author_prints_the_key_unplayed(alice):
    authored = make(alice)
    address = reverse("print-key", args=["scramble", authored.puzzle.key])
    assert "Priya" in alice.get(address).text
    assert join(authored).browser.get(address).status_code == 403


def test_a_site_without_guests_asks_players_to_log_in(alice, guest, settings):
    settings.GUEST_PLAY = False
    assert "Log in to play" in guest.post(make(alice).get_absolute_url(), {"nickname": "Sam"}).text
    assert not Entry.objects.exists()


def test_downloads_hold_an_authors_puzzles_and_a_players_entries(alice):
    authored = make(alice, title="Week 1")
    AuthoredPuzzle.objects.update(clues={"apple": "Keeps the doctor away"})
    sam = join(authored).browser
    mine, theirs = (
        json.loads(each.post(reverse("download_data")).getvalue()) for each in (alice, sam)
    )
    [made] = mine["authored_puzzles"]
    assert (made["title"], made["words"]) == ("Week 1", ["apple", "table", "Priya"])
    assert made["clues"] == {"apple": "Keeps the doctor away"}
    assert [entry["nickname"] for entry in theirs["puzzle_entries"]] == ["Sam"]
    assert "priya" not in json.dumps(theirs).lower()


def test_cleanup_spares_a_puzzle_that_nobody_has_played(alice):
    make(alice)
    assert not unplayed_puzzles(timezone.now() + timedelta(days=400)).exists()


@pytest.mark.parametrize("by_leaving", [False, True])
def test_deleting_leaves_other_players_their_rounds(alice, guest, by_leaving):
    played, tried = make(alice, title="Week 1"), make(alice, "planet rocket")
    alice.open(play_address(tried)).play("planet")
    table = join(played)
    table.play("apple")
    if by_leaving:
        alice.user.delete()
    else:
        for authored in (played, tried):
            alice.post(own(authored, "delete"))

    assert not AuthoredPuzzle.objects.exists()
    assert not Entry.objects.exists()
    assert list(Puzzle.objects.all()) == [played.puzzle]
    assert table.verdict(word="priya") == "accepted"
    page = table.browser.get(table.puzzle.get_absolute_url())
    assert "A deleted puzzle" in page.text
    assert guest.get(table.puzzle.get_absolute_url()).status_code == 404


def test_staff_take_a_puzzle_down_and_put_it_back(alice, guest, admin_user):
    authored = make(alice, title="Week 1")
    table = join(authored)
    table.play("apple")
    act_as_staff(admin_user, "take_down", authored)
    for response in (
        guest.get(authored.get_absolute_url()),
        table.browser.get(reverse("play", args=["scramble", authored.puzzle.key])),
        table.play("table"),
        alice.post(own(authored, "copy")),
    ):
        assert response.status_code == 404
        assert "has been taken down" in response.text
    assert "Week 1" not in table.browser.get(reverse("home")).text
    assert "have taken down your puzzle" in alice.get(own(authored)).text

    act_as_staff(admin_user, "put_back", authored)
    assert join(authored, "Kit").verdict(word="apple") == "accepted"


def test_deleting_a_puzzle_that_was_taken_down_does_not_bring_it_back(alice, admin_user):
    authored = make(alice)
    join(authored).play("apple")
    act_as_staff(admin_user, "take_down", authored)
    alice.post(own(afresh(authored), "delete"))
    assert (Puzzle.objects.count(), Round.objects.count()) == (0, 0)


def test_a_link_is_paused_while_its_puzzle_is_played_live(alice, guest, time_machine):
    authored = make(alice)
    sam = join(authored)
    room = alice.post(reverse("room-new"), {"nickname": "Host"}).url
    alice.post(f"{room}start/", {"puzzle": authored.puzzle.key, "scoring": "race", "seconds": 60})

    # The page's queue drops a move after a 404, and sends it again after this.
    assert sam.play("apple").status_code == 423
    page = sam.browser.get(play_address(authored))
    assert "<h1>Paused</h1>" in page.text
    assert f'href="{play_address(authored)}">Try again' in page.text
    assert "being played live" in guest.get(authored.get_absolute_url()).text

    time_machine.shift(120)
    assert attribute(sam.play("apple"), "data-score") == ["5"]
    assert "being played live" not in guest.get(authored.get_absolute_url()).text
