"""A kind of puzzle that core has never heard of."""

from datetime import timedelta

import pytest
from django.utils import timezone

from puzzles.core.dealing import board_fields
from puzzles.core.kinds import Kind
from puzzles.core.models import KINDS, Puzzle
from puzzles.core.registry import games
from puzzles.core.stats import stats_by_mode
from tests.playing import attribute


class Heat(Kind):
    """Everyone shares one clock, and the answers wait for it."""

    name = "heat"
    counts_in_stats = False

    def title(self, puzzle):
        return "Heat"

    def may_start(self, puzzle, visitor):
        return visitor.user is not None

    def deadline(self, puzzle, now):
        return puzzle.created_at + timedelta(minutes=5)

    def answers_are_open(self, puzzle, round_, now):
        return now >= round_.deadline


@pytest.fixture
def puzzle(db, shipped):
    game = games()["hive"]
    fields = board_fields(game, game.deal("standard", 1, shipped))
    return Puzzle.objects.create(slug="hive", mode="standard", kind=Heat.name, **fields)


def test_an_unknown_kind_lets_nobody_in(alice, puzzle):
    assert alice.get(puzzle.get_absolute_url()).status_code == 404


def test_a_registered_kind_sets_the_rules(alice, guest, puzzle, monkeypatch, time_machine):
    monkeypatch.setitem(KINDS, Heat.name, Heat())
    address = puzzle.get_absolute_url()
    assert guest.get(address).status_code == 404

    time_machine.shift(timedelta(minutes=1))
    table = alice.open(address)
    assert "Letter Hive: Heat" in table.page.text
    assert attribute(table.page, "data-phase") == ["ready"]
    table.start()
    assert table.round.deadline == puzzle.created_at + timedelta(minutes=5)

    assert attribute(table.end(), "data-missed") == []
    time_machine.shift(timedelta(minutes=5))
    assert len(attribute(alice.get(address), "data-missed")) == len(table.answers)
    assert stats_by_mode(alice.player, timezone.now()) == {}
