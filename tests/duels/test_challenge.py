from puzzles.accounts.models import Player
from puzzles.together.duels import seats
from puzzles.together.duels.models import Duel
from tests.duels.duelling import challenge, page, stage
from tests.playing import attribute


def test_a_guest_makes_a_duel_on_a_grid_with_no_number(guest):
    first, second = challenge(guest), challenge(guest)
    puzzle = first.puzzle
    assert (puzzle.kind, puzzle.number, puzzle.game_mode.seconds) == ("duel", None, 90)
    assert len(puzzle.board.letters) == 16
    assert puzzle.board.letters != second.puzzle.board.letters
    assert stage(guest, first) == "your-turn"
    assert f"http://testserver{first.get_absolute_url()}" in attribute(page(guest, first), "value")


def test_the_grid_is_hidden_until_the_start(alice):
    table = alice.open(challenge(alice).puzzle.get_absolute_url())
    assert attribute(table.page, "data-tile") == []
    assert "".join(attribute(table.start(), "data-tile")) == table.board.letters


def test_looking_makes_nothing(guest):
    assert guest.get("/duels/").status_code == 200
    assert guest.get("/duels/new/").status_code == 405
    assert not Player.objects.exists()


def test_a_guest_is_refused_where_guests_may_not_play(guest, settings):
    settings.GUEST_PLAY = False
    assert guest.post("/duels/new/").status_code == 403
    assert not Duel.objects.exists()


def test_unanswered_duels_are_limited(alice, monkeypatch):
    monkeypatch.setattr(seats, "MAX_UNANSWERED", 1)
    challenge(alice)
    assert "have no opponent yet" in alice.post("/duels/new/", follow=True).text
    assert Duel.objects.count() == 1
