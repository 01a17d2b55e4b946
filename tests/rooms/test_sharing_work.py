"""A room's news and its first board are worked out once for all, and are still each page's own."""

import pytest
from django.core.cache import caches
from django.utils import timezone

from puzzles.core.models import Round
from puzzles.core.registry import games
from puzzles.together.rooms import status
from puzzles.web.lanes import SHEDDABLE, lane_for
from tests.playing import Browser, attribute
from tests.rooms.party import familiar, standings


@pytest.fixture(autouse=True)
def _still_clock(party, time_machine):
    """So that a reading's age does not depend on the machine's speed."""
    party.wait = lambda seconds: time_machine.shift(seconds)
    time_machine.move_to(timezone.now(), tick=False)


def seen_by(party, nickname):
    return attribute(party.news(nickname), "data-seen")[0]


def test_one_reading_answers_a_rooms_polls_for_half_a_second(party, django_assert_num_queries):
    ann, _ = party.start()
    seen, address = seen_by(party, "Bob"), f"/rooms/news/{party.seat('Bob').key}/"
    assert lane_for("GET", address)[0] is SHEDDABLE
    ann.play(familiar(ann)[0].word)
    with django_assert_num_queries(0):
        assert party.bob.get(address, {"seen": seen}).status_code == 204

    party.wait(0.5)
    assert standings(party.news("Ann", seen))["Ann"] == familiar(ann)[0].points
    with django_assert_num_queries(0):
        news = party.bob.get(address, {"seen": seen, "parts": "standings"})
    assert standings(news)["Ann"] == familiar(ann)[0].points
    assert attribute(news, "data-url") == [address]


def test_a_process_that_is_behind_never_takes_a_host_back(party):
    behind = status.read_status(party.room.code, timezone.now())
    [seen] = attribute(party.post("start"), "data-seen")
    caches["room_status"].set(party.room.code, behind)
    assert party.news("", seen).status_code == 204


def test_the_clock_changes_the_phase_at_once(party):
    party.post("start")
    party.wait(4.9)
    seen = seen_by(party, "Ann")
    party.wait(0.1)
    assert attribute(party.news("Ann", seen), "data-room-phase") == ["playing"]


@pytest.mark.parametrize("slug", games())
def test_one_board_serves_all_and_not_before_the_start(party, slug, django_assert_num_queries):
    party.post("start", game=slug)
    ann = party.ann.open(party.address)
    party.wait(4.99)
    assert party.board("Ann").status_code == 204
    assert not Round.objects.exists()

    party.wait(0.01)
    first, seen = party.board("Ann"), seen_by(party, "Bob")
    address = f"/rooms/news/{party.seat('Bob').key}/board/1/"
    with django_assert_num_queries(0):
        second = Browser().get(address, {"seen": seen})
    assert attribute(first, "data-tile") == attribute(party.page(party.bob), "data-tile") != []
    assert first.text.partition(">")[2] == second.text.partition(">")[2]
    assert "csrf" not in first.text

    ann.fields["phase"] = "playing"
    assert ann.verdict(**ann.winning_moves[0]) == "accepted"
    points = standings(party.end())
    assert points["Ann"] > points["Bob"] == 0


def test_whoever_misses_the_shared_board_starts_with_a_move(party):
    party.wait(60)
    party.news("Ann")
    party.page(party.ann)
    party.post("start")
    party.wait(5)
    assert party.board("Ann", number=2).status_code == 204
    assert party.board("Ann").status_code == 200
    # Bob's page was shut, the host only presents, and then Ann's moment has passed.
    assert party.board("Bob").status_code == party.board("").status_code == 204
    party.wait(6)
    assert party.board("Ann").status_code == 204
    assert Round.objects.get().player == party.seat("Ann").player
    assert attribute(party.bob.open(party.address).start(), "data-tile")


def test_a_countdowns_page_holds_nothing_of_the_last_players(party):
    party.post("start", game="hive", scoring="team")
    anns, bobs = party.page(party.ann), party.page(party.bob)
    own = [str(party.seat("Ann").key), *attribute(anns, "data-owner")]
    own += [value for value in attribute(anns, "value") if len(value) == 64]
    assert len(own) > 2
    assert not [each for each in own if each in bobs.text]
