"""A login on a device where someone has played under a nickname."""

import pytest
from django.urls import reverse

from puzzles.accounts.models import Player
from puzzles.together.duels.models import Nickname
from puzzles.together.rooms.models import Seat
from tests.authoring.making import join, make, own, play_address
from tests.playing import attribute
from tests.together import log_in

QUESTION = "as <b><bdi>Sam</bdi></b>. Was that you?"


def scores(author, authored):
    page = author.get(own(authored, "results"))
    return dict(zip(attribute(page, "data-player"), attribute(page, "data-points"), strict=True))


@pytest.mark.parametrize("mine", [None, "no"])
def test_a_teachers_login_leaves_a_pupil_her_round(alice, mine):
    authored = make(alice)
    table = join(authored, "Sam")
    table.play("apple")
    tablet = table.browser
    log_in(tablet, alice, mine)
    assert (QUESTION in tablet.get("/").text) == (mine is None)
    assert scores(tablet, authored) == {"Sam": "5"}
    assert not alice.player.rounds.exists()
    assert table.play("table").status_code == 403

    tablet.post(reverse("account_logout"))
    assert QUESTION not in tablet.get("/").text
    tablet.open(play_address(authored)).play("table")
    log_in(tablet, alice, "no")
    assert scores(tablet, authored) == {"Sam": "10"}


def test_a_sign_up_asks_too_and_a_yes_brings_the_round(alice):
    authored = make(alice)
    table = join(authored, "Sam")
    table.play("apple")
    fields = {"username": "sam", "password1": "tiles-in-the-attic"}
    fields["password2"] = fields["password1"]
    assert QUESTION in table.browser.post(reverse("account_signup"), fields, follow=True).text
    assert authored.entries.get().player.is_guest

    answer = {"mine": "yes", "next": play_address(authored)}
    page = table.browser.post(reverse("adopt_guest"), answer, follow=True)
    assert attribute(page, "data-found") == ["apple"]
    assert QUESTION not in page.text
    assert authored.entries.get().player.user.username == "sam"
    assert table.verdict(word="table") == "accepted"


def test_even_a_yes_deletes_and_changes_no_result(alice, bob):
    authored = make(alice, "apple planet Priya triangle")
    for nickname, word, account in (
        ("Sam", "apple", bob),
        ("Sam at home", "planet", bob),
        ("Kit", "triangle", alice),
    ):
        table = join(authored, nickname)
        table.play(word)
        log_in(table.browser, account)
    assert scores(table.browser, authored) == {"Sam": "5", "Sam at home": "6", "Kit": "8"}
    assert bob.player.puzzle_entries.get().nickname == "Sam"


def test_a_seat_in_a_room_waits_for_the_answer(alice, guest):
    guest.get("/", headers={"Accept": "text/html"})
    room = guest.post(reverse("room-new"), {"nickname": "Sam"}).url
    log_in(guest, alice, None)
    assert QUESTION in guest.get(room).text
    assert Seat.objects.get().player.is_guest
    guest.post(reverse("adopt_guest"), {"mine": "yes"})
    assert Seat.objects.get().player == alice.player


def test_a_duel_nickname_waits_for_the_answer(alice, guest):
    guest.post(reverse("overtime"))
    Nickname.objects.create(player=Player.objects.get(user=None), name="Sam")
    log_in(guest, alice, None)
    assert QUESTION in guest.get("/").text
    assert Nickname.objects.get().player.is_guest


@pytest.mark.parametrize("back", ["https://elsewhere.example/", "//elsewhere.example", "junk", ""])
def test_a_no_is_final_and_an_answer_stays_on_the_site(alice, bob, back):
    tablet = join(make(alice)).browser
    log_in(tablet, bob, "no")
    assert tablet.post(reverse("adopt_guest"), {"mine": "yes", "next": back}).url == "/"
    assert not bob.player.puzzle_entries.exists()


def test_the_safe_answer_comes_first(alice):
    table = join(make(alice), "Sam")
    table.play("apple")
    log_in(table.browser, alice, None)
    page = table.browser.get("/").text
    assert page.index("No, someone else") < page.index("Yes, add it")
