"""A player logs in, asks for their data, or is deleted."""

import pytest

from tests.duels.duelling import accept, ask_rematch, challenge, page, play, play_short_words, stage
from tests.playing import Browser
from tests.together import log_in


@pytest.mark.parametrize("guest_challenges", [True, False])
def test_a_guest_who_logs_in_mid_round_plays_on(alice, bob, guest, guest_challenges):
    first, second = (guest, alice) if guest_challenges else (alice, guest)
    duel = challenge(first)
    accept(second, duel)
    play(alice, duel, 0)
    table = guest.open(duel.puzzle.get_absolute_url())
    table.start()
    log_in(guest, bob)
    assert table.verdict(word=table.answers[0].word) == "accepted"
    table.end()
    assert stage(guest, duel) == "won"
    assert page(alice, duel).context["standing"].rival_name == "bob"


@pytest.mark.parametrize("guest_challenges", [True, False])
@pytest.mark.parametrize("account_played", [True, False])
def test_logging_in_as_the_rival_frees_a_seat(alice, bob, guest, guest_challenges, account_played):
    first, second = (guest, alice) if guest_challenges else (alice, guest)
    duel = challenge(first)
    accept(second, duel)
    play_short_words(guest, duel, 2)
    if account_played:
        play_short_words(alice, duel, 1)
    log_in(guest, alice)
    assert stage(guest, duel) == "unanswered"
    assert duel.puzzle.rounds.get().word_count == 2
    accept(bob, duel)
    assert stage(bob, duel) == "your-turn"


@pytest.mark.parametrize("challenger_goes", [True, False])
def test_a_deleted_rival_leaves_me_my_round_and_no_free_seat(duel, alice, bob, challenger_goes):
    gone, left = (alice, bob) if challenger_goes else (bob, alice)
    play(left, duel, 1)
    gone.user.delete()
    assert stage(left, duel) == "deserted"
    assert "Your opponent has left" in left.get(duel.puzzle.get_absolute_url()).text
    assert "nobody to play again" in left.get(ask_rematch(left, duel).url).text
    assert accept(Browser(), duel).url == duel.get_absolute_url()


@pytest.mark.parametrize("challenger_goes", [True, False])
def test_a_deleted_rival_leaves_me_our_result_without_their_name(duel, alice, bob, challenger_goes):
    gone, left = (alice, bob) if challenger_goes else (bob, alice)
    play(gone, duel, 2)
    play(left, duel, 1)
    gone.user.delete()
    assert stage(left, duel) == "lost"
    assert left.get("/duels/").context["record"] == {"won": 0, "lost": 1, "drawn": 0}
    shown = page(left, duel).text
    assert "Deleted player" in shown
    assert gone.user.username not in shown
    assert "Rematch" not in shown
    assert "nobody to play again" in left.get(ask_rematch(left, duel).url).text


def test_a_deleted_challenger_takes_the_invitation_with_them(alice, bob):
    duel = challenge(alice)
    alice.user.delete()
    accept(bob, duel)
    assert duel.opponent is None


def test_a_players_data_lists_their_duels(duel, bob):
    [exported] = bob.post("/accounts/download/").json()["duels"]
    assert (exported["address"], exported["seat"]) == (duel.get_absolute_url(), "opponent")
