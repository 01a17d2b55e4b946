from random import Random

import pytest

from tests.rooms.party import Party


@pytest.fixture(autouse=True)
def _same_boards(monkeypatch):
    monkeypatch.setattr("secrets.randbits", Random(1).getrandbits)


@pytest.fixture
def party(db, time_machine):
    """A presenter's room, with Ann and Bob in it."""
    party = Party(time_machine)
    party.ann, party.bob = party.join("Ann"), party.join("Bob")
    return party
