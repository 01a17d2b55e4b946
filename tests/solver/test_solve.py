import pytest

from puzzles.core.models import Puzzle
from puzzles.core.registry import games
from puzzles.games.hunt.solver import solve
from puzzles.progress.recap import entries
from tests.playing import attribute

GRID = "teamrsinlodequit"


def test_the_form_that_was_asked_for_comes_before_the_other_games(guest):
    page = guest.get("/hunt/solver/")
    others = [slug for slug, game in games().items() if game.solver_form and slug != "hunt"]
    assert attribute(page, "action") == [f"/{slug}/solver/" for slug in ["hunt", *others]]
    assert "errorlist" not in page.text
    assert guest.post("/hunt/solver/").status_code == 405


def test_games_with_a_solver_link_to_it(guest):
    assert "/wheel/solver/" in attribute(guest.get("/wheel/"), "href")
    assert "/chute/solver/" not in attribute(guest.get("/chute/"), "href")
    assert guest.get("/chute/solver/").status_code == 404


@pytest.mark.parametrize(
    "typed",
    [GRID, "TEAM\r\nRSIN\r\nLODE\r\nQUIT\r\n", "\ufefft,é,a,m; r\ts\ti\tn | LoDe / q-u-i-t"],
)
def test_a_grid_is_read_however_it_is_typed(guest, shipped, typed):
    page = guest.get("/hunt/solver/", {"letters": typed})
    answers = solve(GRID, shipped)
    assert attribute(page, "data-answer") == [answer.word for answer in answers]
    assert "quit" in attribute(page, "data-answer")
    assert len(attribute(page, "data-trail")) == len(answers)
    assert len(attribute(page, "data-shade")) == 16
    assert not Puzzle.objects.exists()


@pytest.mark.parametrize(
    ("game", "letters", "centre", "listed", "unlisted"),
    [
        ("wheel", "EDUCATION", "d", "auctioned", "action"),
        ("hive", "c o u n t r y", "T", "turnout", "corn"),
    ],
)
def test_a_rack_is_solved_around_its_centre(guest, game, letters, centre, listed, unlisted):
    page = guest.get(f"/{game}/solver/", {"letters": letters, "centre": centre})
    assert listed in attribute(page, "data-answer")
    assert unlisted not in attribute(page, "data-answer")


@pytest.mark.parametrize(
    ("game", "query", "message"),
    [
        ("hunt", {"letters": ""}, "required"),
        ("hunt", {"letters": "abcde"}, "9, 16, 25 or 36 letters, not 5"),
        ("hunt", {"letters": "abcdefgh1"}, "only the letters A to Z"),
        ("hunt", {"letters": "a" * 5000}, "at most 1000"),
        ("hunt", {"letters": "abcd\0efghi"}, "Null characters"),
        ("hunt", {"letters": "</textarea><script>"}, "&lt;script&gt;"),
        ("wheel", {"letters": "education"}, "required"),
        ("wheel", {"letters": "education", "centre": "z"}, "one of the letters EDUCATION"),
        ("wheel", {"letters": "educate", "centre": "e"}, "9 letters"),
        ("hive", {"letters": "educate", "centre": "e"}, "all be different"),
    ],
)
def test_a_bad_board_is_explained(guest, game, query, message):
    page = guest.get(f"/{game}/solver/", query)
    assert message in page.text
    assert 'aria-invalid="true"' in page.text


def test_a_rich_grid_is_listed_over_pages_in_the_order_asked_for(guest, shipped):
    grid = "rsclsddeiaeagntrpsiaesoelmidcrsetans"
    words = sorted(answer.word for answer in solve(grid, shipped))
    starts = range(0, len(words), entries.MAX_LISTED)
    pages = [
        guest.get("/hunt/solver/", {"letters": grid, "order": "alphabetical", "page": number})
        for number in ("first", *range(2, len(starts) + 1))
    ]
    assert [attribute(page, "data-answer") for page in pages] == [
        words[start : start + entries.MAX_LISTED] for start in starts
    ]
    assert f"?letters={grid}&amp;order=alphabetical&amp;page=2#lists" in pages[0].text


def test_a_site_without_guests_asks_for_a_login(guest, settings):
    settings.GUEST_PLAY = False
    assert guest.get("/hunt/solver/", {"letters": GRID}).url.startswith("/accounts/login/")
