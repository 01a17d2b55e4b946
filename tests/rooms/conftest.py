from random import Random
from types import SimpleNamespace

import pytest

from puzzles.together.rooms import heats
from tests.rooms.party import Party


@pytest.fixture(autouse=True)
def _same_boards(monkeypatch):
    monkeypatch.setattr(heats, "secrets", SimpleNamespace(randbits=Random(1).getrandbits))


@pytest.fixture
def party(db, time_machine):
    """A presenter's room, with Ann and Bob in it."""
    party = Party(time_machine)
    party.ann, party.bob = party.join("Ann"), party.join("Bob")
    return party
