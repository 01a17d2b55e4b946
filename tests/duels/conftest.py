import pytest

from tests.duels.duelling import accept, challenge


@pytest.fixture
def duel(alice, bob):
    """Alice's challenge, which Bob has accepted."""
    duel = challenge(alice)
    accept(bob, duel)
    return duel
