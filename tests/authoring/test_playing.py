"""Joining by the link, the puzzle's own words, the results, and a puzzle's end."""

import csv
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
from tests.together import log_in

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
        ("Idle", theme),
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
    assert ">ramón<" in table.play("ramon").text
    assert ">zoë<" in table.end().text
    assert results(alice, authored)[0].missed == ["zoë"]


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
    assert ">ramón<" in table.play("ramon").text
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


def test_two_players_share_a_browser_and_keep_their_own_results(alice):
    authored = make(alice)
    first = join(authored, "Sam")
    first.play("apple")
    tablet = first.browser
    assert (
        "You are <b><bdi>Sam" in tablet.post(authored.get_absolute_url(), {"nickname": "Kit"}).text
    )
    tablet.post(reverse("authored-hand-over", args=[authored.code]))
    join(authored, "Kit", tablet).play("table", "priya")
    assert [(row.nickname, row.missed) for row in results(alice, authored)] == [
        ("Kit", ["apple"]),
        ("Sam", ["table", "priya"]),
    ]


def test_only_the_author_prints_the_key_unplayed(alice):
    authored = make(alice)
    address = reverse("print-key", args=["scramble", authored.puzzle.key])
    assert "priya" in alice.get(address).text
    assert join(authored).browser.get(address).status_code == 403


def test_a_site_without_guests_asks_players_to_log_in(alice, guest, settings):
    settings.GUEST_PLAY = False
    assert "Log in to play" in guest.post(make(alice).get_absolute_url(), {"nickname": "Sam"}).text
    assert not Entry.objects.exists()


def test_the_results_hold_first_tries_and_not_the_authors(alice):
    authored = make(alice, "apple listen Priya")
    alice.open(play_address(authored)).play("apple")
    join(authored, "Late")
    join(authored, "Slow").play("priya")
    quick = join(authored, "=Quick")
    quick.play("apple", "silent")
    quick.end()
    quick.browser.open(play_address(authored) + "?attempt=2").win()

    download = alice.get(own(authored, "csv")).content.decode("utf-8-sig")
    assert list(csv.reader(download.splitlines())) == [
        [
            "Nickname",
            "Status",
            "Started",
            "Score",
            "Words found",
            "Words missed",
            "apple",
            "listen",
            "priya",
        ],
        ["'=Quick", "Finished", "2027-03-01 12:00", "11", "2", "priya", "1", "1", "0"],
        ["Slow", "Still playing", "2027-03-01 12:00", "5", "1", "apple listen", "0", "0", "1"],
        ["Late", "Not started", *[""] * 7],
    ]


def test_a_guest_who_logs_in_stays_one_player(alice, bob):
    authored = make(alice)
    table = join(authored, "Sam")
    table.play("apple")
    log_in(table.browser, bob)
    twice = join(authored, "Sam at home")
    twice.play("table")
    log_in(twice.browser, bob)
    teacher = join(authored, "Teacher").browser
    log_in(teacher, alice)
    assert [(row.nickname, row.round.player) for row in results(teacher, authored)] == [
        ("Sam", bob.player)
    ]


def test_downloads_hold_an_authors_puzzles_and_a_players_entries(alice):
    authored = make(alice, title="Week 1")
    sam = join(authored).browser
    mine, theirs = (
        json.loads(each.post(reverse("download_data")).getvalue()) for each in (alice, sam)
    )
    [made] = mine["authored_puzzles"]
    assert (made["title"], made["words"]) == ("Week 1", ["apple", "table", "Priya"])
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
