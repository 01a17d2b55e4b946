"""A grid with a Qu tile, on the page and in the command."""

import json

import pytest
from django.core.management import call_command

from lexicon.index import Lexicon
from puzzles.core.models import Puzzle
from puzzles.games.hunt import solver
from puzzles.games.hunt.solver import orientations
from puzzles.kit import neighbours
from tests.playing import attribute

TILES = ["t", "e", "a", "m", "r", "s", "i", "n", "l", "o", "d", "e", "qu", "i", "t", "e"]
LETTERS = "".join(TILES)


def ask(browser, letters):
    return browser.get("/hunt/solver/", {"letters": letters})


@pytest.mark.parametrize(
    ("text", "tiles"),
    [
        ("TEAM RSIN LODE QuITE", TILES),
        ("teamrsinlodequit", list("teamrsinlodequit")),
        ("qu a b c d e f g qu", ["qu", *"abcdefg", "qu"]),
        ("q qu u a b c d e q", ["q", "qu", *"uabcdeq"]),
    ],
)
def test_qu_is_one_tile_only_where_that_fills_the_square(text, tiles):
    assert list(solver.read_tiles(text)) == tiles


def test_a_qu_tile_is_one_cell_and_two_letters_and_is_never_split():
    lexicon = Lexicon.of(familiar=["qua", "aqua", "quit", "qat", "tui", "tau", "itq"])
    answers = solver.solve(["a", "qu", "a", "t", "i", "x", "x", "x", "x"], lexicon)
    found = {answer.word: (answer.points, len(answer.trail)) for answer in answers}
    assert found == {"qua": (1, 2), "aqua": (4, 3), "quit": (4, 3)}


def test_the_page_and_the_command_give_the_same_words_on_true_paths(guest, capsys):
    call_command("hunt", "solve", "team", "rsin", "lode", "quite", "--json")
    printed = capsys.readouterr()
    words = json.loads(printed.out)["words"]
    assert "QU is read as one tile" in printed.err
    assert {"word": "quite", "points": 9} in [
        {"word": each["word"], "points": each["points"]} for each in words
    ]
    for each in words:
        path = each["path"]
        assert "".join(TILES[cell] for cell in path) == each["word"]
        assert len(set(path)) == len(path)
        assert all(path[step] in neighbours(4)[path[step - 1]] for step in range(1, len(path)))

    page = ask(guest, LETTERS)
    assert attribute(page, "data-answer") == [each["word"] for each in words]
    assert attribute(page, "data-trail") == [",".join(map(str, each["path"])) for each in words]
    assert len(attribute(page, "data-shade")) == 16


def test_the_page_says_that_it_cannot_be_played(guest):
    page = guest.post("/hunt/solver/play/", {"letters": LETTERS}, follow=True)
    assert "this board can’t be played here" in page.text
    assert "Play this board" not in page.text
    assert not Puzzle.objects.exists()


def test_letters_that_fill_no_square_either_way_are_counted_both_ways(guest):
    assert "not 18, or 17 with each QU as one tile" in ask(guest, LETTERS + "s").text


def test_a_qu_tile_does_not_disguise_a_daily(guest):
    daily = guest.open("/hunt/daily/").board.letters
    framed = "Qxxxx" + "".join(f"x{daily[first : first + 4]}" for first in range(0, 16, 4))
    for view in orientations(framed):
        assert "data-declined" in ask(guest, view.replace("Q", "qu")).text


def test_a_qu_tile_matches_the_q_of_an_open_round(alice):
    plain = LETTERS.replace("qu", "q")
    alice.open(alice.post("/hunt/solver/play/", {"letters": plain}).url).start()
    assert "data-declined" in ask(alice, LETTERS).text
