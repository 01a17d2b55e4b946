from datetime import timedelta

import pytest

from lexicon.words import Status
from puzzles.kit import BONUS
from puzzles.screening.names import HIDDEN
from puzzles.together.leaderboards.models import Profile
from tests.leaderboards.ranking import finish, opt_in, rows
from tests.together import MARKUP, rule, shows_markup_as_text


def names(browser):
    return [name for _, name, _ in rows(browser)]


def test_opting_in_renaming_and_opting_out(alice):
    finish(alice, 1)
    assert "Join the leaderboards" in alice.get("/accounts/").text
    assert opt_in(alice, " Zoë \u202e\n K ", next="/leaderboards/wheel/").url.endswith("/wheel/")
    assert names(alice) == ["Zoë K"]
    opt_in(alice, "Zoe K")
    assert names(alice) == ["Zoe K"]
    assert alice.get("/leaderboards/leave/").status_code == 405
    alice.post("/leaderboards/leave/")
    assert names(alice) == []
    assert alice.get("/leaderboards/wheel/").context["table"].size == 0


@pytest.mark.parametrize(
    ("name", "reason"),
    [("", "required"), ("\u200b!", "one letter"), ("x" * 25, "at most 24"), ("ZOE", "has that")],
)
def test_a_bad_name_is_refused_with_the_reason(alice, bob, name, reason):
    opt_in(bob, "Zoë")
    assert reason in opt_in(alice, name).text
    assert Profile.objects.count() == 1


def test_a_blocked_word_is_refused_in_every_kind_of_name(alice, guest, shipped):
    name = f"big_{shipped.words(Status.BLOCKED)[0]}"
    sign_up = {"username": name, "password1": "tiles-and-more", "password2": "tiles-and-more"}
    assert "isn’t allowed" in opt_in(alice, name).text
    assert "isn’t allowed" in alice.post("/groups/", {"name": name}).text
    assert "isn’t allowed" in guest.post("/accounts/signup/", sign_up).text


def test_a_guest_cannot_opt_in(guest):
    assert opt_in(guest, "Nobody").url.startswith("/accounts/login/")
    assert guest.post("/leaderboards/leave/").status_code == 403
    assert not Profile.objects.exists()


@pytest.mark.parametrize("address", ["//example.org/", "https://example.org/", "nowhere"])
def test_the_way_back_stays_on_the_site(alice, address):
    assert opt_in(alice, "Al", next=address).url == "/accounts/"


def test_markup_stays_text(alice):
    opt_in(alice, MARKUP)
    finish(alice, 1)
    assert all(map(shows_markup_as_text, map(alice.get, ["/leaderboards/wheel/", "/accounts/"])))


def test_a_name_is_hidden_once_a_word_in_it_is_blocked(alice, bob):
    opt_in(bob, "Z0rblat King")
    finish(bob, 2)
    finish(alice, 1)
    assert names(alice) == ["Z0rblat King"]
    rule("zorblat")
    assert names(alice) == [HIDDEN]


def test_a_name_does_not_give_the_answer_to_a_winner_who_plays_on(alice, bob):
    name = ".".join(finish(bob, 1).board.source.upper())
    opt_in(bob, name)
    table = alice.open("/wheel/daily/")
    table.play(*[answer.word for answer in table.answers if len(answer.word) < 9][:60])
    assert names(alice) == [HIDDEN]
    table.end()
    assert names(alice) == [name]


@pytest.mark.parametrize("game", ["hunt", "wheel", "hive"])
def test_a_name_that_holds_an_ordinary_answer_is_shown(alice, bob, game):
    table = finish(bob, 1, f"/{game}/daily/")
    flair = table.puzzle.game.flair
    word = next(a.word for a in table.answers if flair(table.board, a.word) in ("", BONUS))
    assert len(word) >= 6
    opt_in(bob, word.title())
    finish(bob, 0, "/chute/daily/")
    finish(alice, 0, "/chute/daily/")
    assert rows(alice, "/leaderboards/chute/") == [(1, word.title(), 0)]


def test_my_own_name_never_tells_me_that_i_guessed_right(alice):
    table = alice.open("/wheel/daily/")
    table.play(*[answer.word for answer in table.answers if len(answer.word) < 9][:60])
    opt_in(alice, table.board.source)
    assert names(alice) == [table.board.source]


def test_a_name_older_than_the_daily_is_a_coincidence(alice, bob):
    table = finish(bob, 1)
    opt_in(bob, table.board.source)
    Profile.objects.update(named_at=table.round.started_at - timedelta(days=2))
    alice.open("/wheel/daily/").win()
    assert names(alice) == [table.board.source]


def test_a_players_data_holds_their_name_and_groups(alice, group):
    opt_in(alice, "Al")
    data = alice.post("/accounts/download/").json()
    assert (data["public_name"], data["groups"][0]["name"]) == ("Al", "Attic club")
