import pytest
from django.forms.models import model_to_dict

from puzzles.core.ledger import lock_round
from puzzles.core.models import Round
from tests.playing import Browser

pytestmark = pytest.mark.django_db


def test_a_locked_round_reads_as_the_orm_reads_it():
    table = Browser.logged_in("ann").open("/hunt/daily/")
    table.start()
    Round.objects.update(won_on="2027-01-31", assisted=True)
    stored = Round.objects.get()
    locked = lock_round(stored.player, stored.puzzle, 1)
    assert repr(model_to_dict(locked)) == repr(model_to_dict(stored))
    assert lock_round(stored.player, stored.puzzle, 2) is None
