from datetime import UTC, datetime

import pytest

from puzzles.together.leaderboards.models import Group


@pytest.fixture(autouse=True)
def _noon(time_machine):
    time_machine.move_to(datetime(2027, 3, 10, 12, tzinfo=UTC))


@pytest.fixture
def group(alice, bob):
    """Alice's group, which Bob has joined."""
    alice.post("/groups/", {"name": "Attic club"})
    group = Group.objects.get()
    bob.post(f"{group.invitation_url}join/")
    return group
