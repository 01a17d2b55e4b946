from datetime import UTC, date, datetime, timedelta

import pytest

from puzzles.core.dealing import board_fields, daily_puzzle, store_daily
from puzzles.core.models import Puzzle
from puzzles.core.registry import games
from puzzles.games.hunt import custom
from puzzles.games.hunt.solver import orientations
from puzzles.games.wheel import solver as wheel_solver
from puzzles.together.duels.models import Duel
from tests.playing import attribute

DAY = date(2027, 5, 5)
MIDNIGHT = datetime(2027, 5, 5, tzinfo=UTC)
GRID = "teamrsinlodequit"


@pytest.fixture(autouse=True)
def _at_noon(time_machine):
    time_machine.move_to(MIDNIGHT + timedelta(hours=12), tick=False)


@pytest.fixture
def hunt_daily(db, shipped):
    return store_daily(games()["hunt"], DAY, custom.solve(GRID, shipped).board)


def ask(browser, game, letters, centre=None):
    return browser.get(f"/{game}/solver/", {"letters": letters, "centre": centre or letters[0]})


def declined(*question):
    page = ask(*question)
    assert ("data-declined" in page.text) != bool(attribute(page, "data-answer"))
    return "data-declined" in page.text


def test_a_grid_has_eight_orientations():
    assert set(orientations("abcdefghi")) == {
        *("abcdefghi", "gdahebifc", "ihgfedcba", "cfibehadg"),
        *("cbafedihg", "ghidefabc", "adgbehcfi", "ifchebgda"),
    }


@pytest.mark.usefixtures("hunt_daily")
def test_a_daily_grid_is_declined_in_any_disguise(guest):
    framed = "xxxxxx xteamx xrsinx xlodex xquitx xxxxxx".replace(" ", "")
    cornered = "xxxxx xteam xrsin xlode xquit".replace(" ", "")
    for grid in (GRID, framed, cornered, "sinodeuit"):
        assert all(declined(guest, "hunt", view) for view in orientations(grid))
    assert not declined(guest, "hunt", "".join(sorted(GRID)))


@pytest.mark.parametrize("game", ["wheel", "hive"])
def test_a_daily_rack_is_declined_in_any_order_around_any_centre(guest, game):
    letters = daily_puzzle(games()[game], DAY).board.letters[::-1]
    assert all(declined(guest, game, letters, centre) for centre in letters)


def test_a_hive_cannot_stand_in_for_a_daily_wheel(guest, shipped):
    store_daily(games()["wheel"], DAY, wheel_solver.solve_custom("attention", "t", shipped).board)
    assert declined(guest, "hive", "atenior")
    assert not declined(guest, "hive", "atenirs")


@pytest.mark.usefixtures("hunt_daily")
def test_a_daily_opens_to_a_player_once_their_own_round_is_over(alice, bob):
    table = alice.open("/hunt/daily/")
    table.win()
    assert declined(alice, "hunt", GRID)
    table.end()
    assert not declined(alice, "hunt", GRID)
    assert declined(bob, "hunt", GRID)
    assert f"/hunt/daily/{DAY}/" in attribute(ask(bob, "hunt", GRID), "href")


@pytest.mark.usefixtures("hunt_daily")
@pytest.mark.parametrize(
    ("hours", "current"),
    [(-14.01, False), (-14, True), (24, True), (59.99, True), (60, False)],
)
def test_a_daily_is_current_from_its_first_midnight_to_the_last_end_of_the_next_day(
    guest, time_machine, hours, current
):
    time_machine.move_to(MIDNIGHT + timedelta(hours=hours), tick=False)
    assert declined(guest, "hunt", GRID) == current


@pytest.mark.usefixtures("hunt_daily")
def test_a_daily_that_is_out_elsewhere_is_not_named(guest, time_machine):
    time_machine.move_to(MIDNIGHT - timedelta(hours=1), tick=False)
    page = ask(guest, "hunt", GRID)
    assert "in play somewhere" in page.text
    assert str(DAY) not in page.text


def test_an_open_round_is_declined_to_its_player_alone(alice, bob, time_machine):
    table = alice.open("/wheel/standard/7/")
    table.play(table.answers[0].word)
    time_machine.shift(timedelta(days=30))
    question = "wheel", table.board.letters, table.board.centre
    assert declined(alice, *question)
    assert not declined(bob, *question)
    table.end()
    assert not declined(alice, *question)


def test_a_duel_is_declined_until_its_clock_has_run_out(alice, shipped, time_machine):
    fields = board_fields(games()["hunt"], custom.solve(GRID, shipped).board)
    duel = Puzzle.objects.create(slug="hunt", mode="duel", kind="duel", **fields)
    Duel.objects.create(puzzle=duel, challenger=alice.player)
    table = alice.open(duel.get_absolute_url())
    assert "plays_overtime" not in table.page.text
    table.start()
    assert declined(alice, "hunt", GRID[::-1])
    time_machine.shift(timedelta(seconds=92))
    assert not declined(alice, "hunt", GRID[::-1])


@pytest.mark.usefixtures("hunt_daily")
def test_a_current_daily_cannot_be_copied(guest):
    page = guest.post("/hunt/solver/play/", {"letters": GRID[::-1]})
    assert "data-declined" in page.text
    assert not Puzzle.objects.filter(kind="custom").exists()


def test_a_copy_made_by_another_player_waits_for_the_daily(alice, bob):
    daily = alice.open("/hive/daily/")
    daily.end()
    board = {"letters": daily.board.letters, "centre": daily.board.centre}
    link = alice.post("/hive/solver/play/", board).url
    copy = alice.open(link)
    bobs_daily = bob.open("/hive/daily/")

    assert "would give away" in bob.get(link).text
    bobs_daily.url, dailys_url = copy.url, bobs_daily.url
    assert bobs_daily.end().status_code == 404
    bobs_daily.url = dailys_url
    bobs_daily.end()
    assert attribute(bob.open(link).end(), "data-missed")


def test_a_second_round_on_an_ended_daily_does_not_keep_the_solver_shut(alice, hunt_daily):
    table = alice.open("/hunt/daily/")
    table.start()
    table.end()
    spare = table.round
    spare.pk, spare.attempt, spare.closes_at = None, 2, None
    spare.save()
    assert not declined(alice, "hunt", GRID)
