"""Making a room, getting in, and being kept out."""

import pytest
from django.core.management import call_command

from puzzles.accounts.models import Player
from puzzles.core.links import names_on_network
from puzzles.core.models import Puzzle, Round
from puzzles.core.stats import counted_rounds
from puzzles.together.rooms import seats
from puzzles.together.rooms.models import Room, Seat
from tests.playing import Browser, attribute
from tests.rooms.party import Party, familiar, new_browser, standings

PASSWORD = "tiles-in-the-attic"
DAY = 24 * 60 * 60


def shut(response):
    return response.status_code, *attribute(response, "data-shut")


def sign_up(browser, username):
    fields = {"username": username, "password1": PASSWORD, "password2": PASSWORD}
    assert browser.post("/accounts/signup/", fields).status_code == 302
    browser.post("/accounts/guest/", {"mine": "yes"})


def test_the_way_in_is_on_the_home_page_with_word_hunt_chosen(guest):
    assert attribute(guest.get("/"), "href").count("/rooms/") == 2
    assert 'value="hunt" checked' in guest.get("/rooms/").text
    assert 'value="hive" checked' in guest.get("/rooms/?game=hive").text


def test_a_code_is_found_however_it_is_typed_and_looking_stores_nothing(party, guest):
    code, players = party.room.code, Player.objects.count()
    for typed in (f"{code[:3].lower()} {code[3:]}", f"http://loft.test/r/{code}/"):
        assert guest.get("/r/", {"code": typed}).url == party.address
    assert attribute(guest.get(party.address.lower()), "data-room-code") == [code]
    assert attribute(guest.get(party.address.upper(), follow=True), "data-room-code") == [code]
    assert Player.objects.count() == players


def test_the_lobby_shows_who_is_in_and_a_nickname_stays_text(party):
    party.join('<i>"Al"')
    for page in (party.page(), party.page(party.ann), party.news("Bob")):
        assert standings(page) == {"Ann": 0, "Bob": 0, '<i>"Al"': 0}
        assert '<i>"Al' not in page.text


def test_the_qr_code_is_for_an_address_that_a_phone_can_reach(party):
    def lobby(listening):
        return party.host.get(
            party.address, SERVER_NAME=listening, headers={"Host": "localhost:8000"}
        )

    link = f"http://{names_on_network()[0]}:8000{party.address}"
    assert f"QR code for {link}" in attribute(lobby("0.0.0.0"), "aria-label")
    assert "--host 0.0.0.0" not in lobby("0.0.0.0").text
    assert "--host 0.0.0.0" in lobby("127.0.0.1").text


@pytest.mark.parametrize(
    ("nickname", "error"),
    [(" aNN ", "has that name"), ("Ａnn", "has that name"), ("", "required"), ("!!", "one letter")],
)
def test_a_nickname_is_checked(party, nickname, error):
    assert error in party.post("join", new_browser(), nickname=nickname).text
    assert party.room.seats.count() == 3


def test_a_blocked_word_is_no_nickname(party, shipped):
    word = max(shipped.words("blocked"), key=len)[:24]
    assert "isn’t allowed" in party.post("join", new_browser(), nickname=word).text


def test_each_closed_door_says_why(party, guest, monkeypatch):
    assert shut(guest.get("/r/AAAAAA/")) == (404, "unknown")
    party.post("manage", locked="yes")
    assert shut(party.page(guest)) == (403, "locked")
    assert shut(party.post("join", guest, nickname="Cat")) == (403, "locked")
    assert party.page(party.ann).status_code == 200
    party.post("manage", locked="no")
    monkeypatch.setattr(seats, "MAX_PLAYERS", 2)
    assert shut(party.page(guest)) == (403, "full")
    assert shut(party.post("join", guest, nickname="Cat")) == (403, "full")
    party.wait(3 * DAY + 1)
    assert shut(party.page(guest)) == (410, "idle")
    party.wait(362 * DAY)
    assert shut(party.page(party.ann)) == (410, "expired")


def test_sixty_join_from_one_address_after_a_typo_each_and_no_more(db, time_machine):
    party = Party(time_machine)
    for number in range(61):
        browser = Browser()
        assert browser.get("/r/AAAAAA/").status_code == 404
        response = browser.post(f"{party.address}join/", {"nickname": f"Pupil {number}"})
        assert response.status_code == (302 if number < 60 else 403)


def test_a_guesser_cannot_tell_a_right_code_but_members_play_on(party):
    guesser = new_browser()
    for browser in (guesser, party.ann):
        statuses = [browser.get("/r/AAAAAA/").status_code for _ in range(21)]
        assert statuses == [404] * 20 + [429]
    assert party.page(guesser).status_code == 429
    assert party.page(party.ann).status_code == 200


def test_a_removed_player_stays_out_until_let_back(party):
    _, bob = party.start()
    party.post("manage", party.ann, remove=party.seat("Bob").pk)
    assert party.seat("Bob").is_in
    assert standings(party.post("manage", remove=party.seat("Bob").pk)) == {"Ann": 0}
    assert bob.verdict(word=familiar(bob)[0].word) == "round_over"
    assert party.news("Bob").status_code == 404
    sign_up(party.bob, "robert")
    assert shut(party.post("join", party.bob, nickname="Rob")) == (403, "removed")
    assert "has that name" in party.post("join", new_browser(), nickname="Bob").text
    party.post("manage", let_back=party.seat("Bob").pk)
    party.join("Bob", party.bob)


def test_a_host_who_leaves_hands_over(party):
    party.post("leave")
    assert "data-start" in party.page(party.ann).text
    assert "data-start" not in party.page(party.bob).text


def test_anyone_carries_on_when_the_host_is_away_and_the_maker_can_come_back(party):
    assert "Only the host" in party.post("start", party.bob).text
    party.wait(60)
    party.start(host=party.bob)
    maker = party.room.seats.get(made_room=True)
    assert "can’t be removed" in party.post("manage", party.bob, remove=maker.pk).text
    assert attribute(party.end(), "data-results") == ["final"]


def test_a_guest_who_signs_up_keeps_their_seat_and_round(party):
    ann, _ = party.start()
    first, second, *_ = familiar(ann)
    ann.play(first.word)
    sign_up(party.ann, "annabel")
    ann.play(second.word)
    assert party.seat("Ann").player.user.username == "annabel"
    assert standings(party.page())["Ann"] == first.points + second.points


def test_logging_in_to_an_account_that_presents_keeps_one_seat(db, time_machine):
    host = new_browser()
    sign_up(host, "teacher")
    party = Party(time_machine, host)
    phone = party.join("Miss")
    phone.post("/accounts/login/", {"login": "teacher", "password": PASSWORD})
    phone.post("/accounts/guest/", {"mine": "yes"})
    [seat] = party.room.seats.all()
    assert (seat.nickname, seat.plays, seat.runs_room) == ("Miss", True, True)


def test_without_guest_play_a_room_asks_for_a_login(alice, bob, guest, settings, time_machine):
    settings.GUEST_PLAY = False
    party = Party(time_machine, alice)
    assert guest.post("/rooms/new/").status_code == 403
    assert party.page(guest).url == f"/accounts/login/?next={party.address}"
    assert guest.post(f"{party.address}join/", {"nickname": "Gus"}).status_code == 302
    party.join("Bob", bob)
    assert party.room.seats.count() == 2


def test_a_room_is_in_the_download_counts_in_no_stat_and_goes_with_the_account(party, alice):
    party.join("Al", alice)
    (table,) = party.start(alice)
    table.play(*(answer.word for answer in familiar(table)))
    party.end()
    [room] = alice.post("/accounts/download/").json()["rooms"]
    assert (room["nickname"], room["results"][0]["points"]) == ("Al", table.round.score)
    assert not table.round.won
    assert not counted_rounds(alice.player)
    assert "Al" in standings(party.page())
    alice.user.delete()
    assert not Seat.objects.filter(nickname="Al")
    assert "Al" not in standings(party.page())


def test_a_room_outlives_its_hosts_account_and_goes_with_the_last(
    alice, bob, time_machine, django_capture_on_commit_callbacks
):
    party = Party(time_machine, alice, "Al")
    party.start(alice, party.join("Bob", bob))
    with django_capture_on_commit_callbacks(execute=True):
        alice.user.delete()
    assert standings(party.end(bob)) == {"Deleted player": 0, "Bob": 0}
    party.start(bob, host=bob)
    assert party.seat("Bob").runs_room
    with django_capture_on_commit_callbacks(execute=True):
        bob.user.delete()
    assert not Room.objects.exists()
    assert not Puzzle.objects.filter(kind="room")


def test_an_idle_room_is_cleaned_up_with_its_rounds(party):
    party.start()
    party.end()
    party.start()
    party.wait(364 * DAY)
    assert party.host.get(f"{party.address}results.csv").status_code == 200
    call_command("cleanup")
    assert Room.objects.exists()
    party.wait(2 * DAY)
    call_command("cleanup")
    assert not any(rows.exists() for rows in (Room.objects, Round.objects, Seat.objects))
    assert not Puzzle.objects.filter(kind="room")


def test_a_removed_players_page_notices_that_they_are_let_back(party):
    party.post("manage", remove=party.seat("Bob").pk)
    [poll] = attribute(party.page(party.bob), "hx-get")
    assert "HX-Redirect" not in party.bob.get(poll)
    party.post("manage", let_back=party.seat("Bob").pk)
    assert party.bob.get(poll)["HX-Redirect"] == party.address


def test_a_locked_rooms_page_notices_that_it_is_unlocked(party):
    party.post("manage", locked="yes")
    newcomer = new_browser()
    [poll] = attribute(party.page(newcomer), "hx-get")
    assert "HX-Redirect" not in newcomer.get(poll)
    party.post("manage", locked="no")
    assert newcomer.get(poll)["HX-Redirect"] == party.address
