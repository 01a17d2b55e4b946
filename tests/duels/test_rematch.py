import pytest

from puzzles.core.models import Puzzle
from puzzles.together.duels.models import Duel
from tests.duels.duelling import accept, ask_rematch, challenge, duel_at, page, play
from tests.together import at_once


def test_rematches_keep_a_running_record_for_the_pair(duel, alice, bob, guest):
    for hers, his in [(2, 1), (3, 0), (1, 1), (1, 2)]:
        play(alice, duel, hers)
        play(bob, duel, his)
        duel = duel_at(ask_rematch(bob, duel))
    other = challenge(alice)
    accept(guest, other)
    play(alice, other, 1)
    play(guest, other, 0)
    assert page(alice, duel).context["record"] == {"won": 2, "lost": 1, "drawn": 1}
    assert page(bob, duel).context["record"] == {"won": 1, "lost": 2, "drawn": 1}
    assert alice.get("/duels/").context["record"] == {"won": 3, "lost": 1, "drawn": 1}


def test_a_rematch_has_a_new_grid_and_no_free_seat(duel, alice, bob, guest):
    play(alice, duel, 0)
    play(bob, duel, 0)
    second = duel_at(ask_rematch(alice, duel))
    assert second.puzzle.fingerprint != duel.puzzle.fingerprint
    assert second.get_absolute_url() in page(bob, duel).text
    accept(guest, second)
    assert second.opponent == bob.player


@pytest.mark.django_db(transaction=True)
def test_both_asking_at_once_get_the_same_rematch(duel, alice, bob):
    play(alice, duel, 0)
    play(bob, duel, 0)
    hers, his = at_once(lambda: ask_rematch(alice, duel), lambda: ask_rematch(bob, duel))
    assert hers.url == his.url != duel.get_absolute_url()
    assert Puzzle.objects.count() == 2


def test_no_rematch_early_by_an_outsider_or_by_get(duel, alice, bob, guest):
    assert "Finish this duel first" in alice.get(ask_rematch(alice, duel).url).text
    play(alice, duel, 0)
    play(bob, duel, 0)
    assert ask_rematch(guest, duel).status_code == 404
    assert alice.get(f"{duel.get_absolute_url()}rematch/").status_code == 405
    assert Duel.objects.count() == 1
