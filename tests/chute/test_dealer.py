import os
import subprocess
import sys
from statistics import fmean

import pytest

from lexicon.index import Lexicon
from lexicon.lines import runs
from lexicon.words import Status, WordListError
from puzzles.games.chute import rules
from puzzles.games.chute.dealer import deal, grouping, lines
from puzzles.games.chute.rules import EMPTY_CHUTE, Step, positions_along, replay
from puzzles.kit import Dice

TEN_WORDS = ["east", "eats", "seat", "teas", "stale", "least", "steal", "tales", "tea", "eat"]


def test_every_route_clears_a_full_chute_with_familiar_words(dealt_boards, shipped):
    assert len({board.columns for board in dealt_boards}) == 200
    for board in dealt_boards:
        assert [len(column) for column in board.columns] == [8, 8, 8, 8]
        for route in board.routes:
            assert replay(board.columns, route, shipped) == EMPTY_CHUTE
            assert {shipped.status(step.word) for step in route} == {Status.FAMILIAR}


def test_three_routes_differ_in_the_tiles_they_remove(dealt_boards):
    assert all(len({grouping(route) for route in board.routes}) >= 3 for board in dealt_boards)


def test_the_same_words_in_another_order_are_one_solution():
    bottom, top, upright = Step("", (12, 13, 14)), Step("", (8, 9, 10)), Step("", (12, 8, 13))
    assert grouping((bottom, bottom)) == grouping((top, bottom))
    assert grouping((bottom, bottom)) != grouping((upright, Step("", (13, 14, 10))))


def test_the_planted_route_empties_the_columns_evenly_with_longer_words(dealt_boards):
    for board in dealt_boards:
        for position in positions_along(board.columns, board.routes[0]):
            assert max(map(len, position)) - min(map(len, position)) <= 2
        assert sum(len(step.word) == 3 for step in board.routes[0]) <= 1
    assert fmean(len(s.word) for b in dealt_boards for route in b.routes for s in route) > 4


@pytest.mark.parametrize("status", [Status.BLOCKED, Status.QUIET])
def test_no_line_of_a_board_spells_an_offensive_word(status):
    lexicon = Lexicon.of(familiar=TEN_WORDS)
    columns = deal(lexicon, Dice(1)).columns
    row = "".join(column[5] for column in columns)
    for line in (row, columns[1][2:7], columns[2][::-1]):
        board = deal(lexicon.with_decisions({line: status}), Dice(1))
        assert board.columns != columns
        assert line not in runs(lines(board.columns))


def test_a_seed_deals_the_same_board_whatever_the_hash_order():
    script = (
        "from lexicon.index import Lexicon; from puzzles.kit.dice import Dice;"
        "from puzzles.games.chute.dealer import deal;"
        f"print(deal(Lexicon.of(familiar=set({TEN_WORDS})), Dice(7)))"
    )
    expected = f"{deal(Lexicon.of(familiar=TEN_WORDS), Dice(7))}\n"
    for hash_seed in "12":
        environment = os.environ | {
            "PYTHONHASHSEED": hash_seed,
            "PYTHONPATH": os.pathsep.join(sys.path),
        }
        printed = subprocess.check_output(
            [sys.executable, "-c", script], env=environment, text=True
        )
        assert printed == expected


@pytest.mark.parametrize("words", [["at"], ["cat"], ["rhythm", "myth"], ["lovely"]])
def test_a_list_that_cannot_make_a_board_is_named(words, monkeypatch):
    monkeypatch.setattr(rules, "DEAL_ATTEMPTS", 5)
    with pytest.raises(WordListError, match=r"familiar\.txt in .* is too small"):
        deal(Lexicon.of(familiar=words), Dice(1))
