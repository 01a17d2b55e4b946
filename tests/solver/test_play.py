import pytest

from puzzles.core.models import Puzzle
from puzzles.web.rates import Rate
from tests.playing import attribute

WHEEL_WITHOUT_A_NINE = {"letters": "teamrszzq", "centre": "a"}
HIVE_WITHOUT_A_PANGRAM = {"letters": "teamrzq", "centre": "a"}


@pytest.mark.parametrize(
    ("game", "board", "mode"),
    [
        ("hunt", {"letters": "cat xxx xxx"}, "sprint"),
        ("hunt", {"letters": "team rsin lode quit"}, "classic"),
        ("hunt", {"letters": "teams rsinx lodex quitx xxxxx"}, "big"),
        ("hunt", {"letters": "rsclsd deiaea gntrps iaesoe lmidcr setans"}, "big"),
        ("wheel", {"letters": "education", "centre": "d"}, "standard"),
        ("wheel", WHEEL_WITHOUT_A_NINE, "standard"),
        ("hive", HIVE_WITHOUT_A_PANGRAM, "standard"),
    ],
)
def test_anyone_with_the_link_can_win_with_familiar_words(alice, bob, game, board, mode):
    table = bob.open(alice.post(f"/{game}/solver/play/", board).url)
    assert (table.puzzle.kind, table.puzzle.mode) == ("custom", mode)
    table.start()
    assert not table.round.won

    table.play(*[answer.word for answer in table.answers if answer.familiar][:60])
    assert table.round.won
    assert not table.round.ranked
    assert "You won!" in table.end().text


def test_the_start_screen_gives_the_grids_own_size(guest):
    page = guest.post("/hunt/solver/play/", {"letters": "teamrsino"}, follow=True)
    assert "60 seconds on a 3×3 grid" in page.text


def test_a_wheel_without_a_nine_letter_word_sells_no_hint(alice):
    table = alice.open(alice.post("/wheel/solver/play/", WHEEL_WITHOUT_A_NINE).url)
    assert table.verdict(kind="hint", at="0:0") == "stale_position"
    assert "no word uses them all" in table.end().text


def test_one_board_is_stored_once(alice, bob):
    link = alice.post("/wheel/solver/play/", {"letters": "education", "centre": "d"}).url
    assert bob.post("/wheel/solver/play/", {"letters": "AUCTIONED", "centre": "D"}).url == link
    assert bob.post("/wheel/solver/play/", {"letters": "education", "centre": "e"}).url != link
    assert Puzzle.objects.count() == 2


@pytest.mark.parametrize(
    ("game", "board", "message"),
    [
        ("hunt", {"letters": "e" * 36}, "has no words"),
        ("hive", {"letters": "bcdfgjq", "centre": "q"}, "has no words"),
        ("wheel", {"letters": "zaxqqqqqq", "centre": "z"}, "only rare words"),
        ("hunt", {"letters": "tea"}, "not 3"),
        ("wheel", {}, "required"),
    ],
)
def test_a_board_that_cannot_be_played_says_why(guest, game, board, message):
    page = guest.post(f"/{game}/solver/play/", board, follow=True)
    assert message in page.text
    assert f"/{game}/solver/play/" not in attribute(page, "action")
    assert not Puzzle.objects.exists()


def test_only_a_post_by_a_player_makes_a_puzzle(guest, settings):
    assert guest.get("/hive/solver/play/", HIVE_WITHOUT_A_PANGRAM).status_code == 405
    settings.GUEST_PLAY = False
    assert guest.post("/hive/solver/play/", HIVE_WITHOUT_A_PANGRAM).url.startswith("/accounts/")
    assert not Puzzle.objects.exists()


@pytest.mark.parametrize("page", ["", "words/"])
def test_each_look_at_an_ended_round_counts_as_solving(alice, monkeypatch, page):
    monkeypatch.setattr("puzzles.progress.solver.kind.SOLVER_CALLS", Rate("looks", 2, 2, 3600))
    url = alice.post("/hunt/solver/play/", {"letters": "teamrsino"}).url
    table = alice.open(url)
    table.start()
    alice.open(url).end()
    assert [alice.get(url + page).status_code for _ in range(3)] == [200, 200, 429]
