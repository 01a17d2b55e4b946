import json

import pytest

from puzzles.games.chute.coach import advise
from puzzles.games.chute.counting import compiled, plain
from puzzles.games.chute.dealer import deal
from puzzles.games.chute.rules import EMPTY_CHUTE, parse_columns, replay, tile_count
from puzzles.kit import Dice

COUNTS = ("remaining_tile", "word_and_tile", "exact_path")


@pytest.fixture
def cases(shared):
    return json.loads((shared / "cases" / "chute.json").read_text())


@pytest.mark.parametrize(("counter", "most_tiles"), [(plain, 18), (compiled, 25)])
def test_known_counts(cases, reference, counter, most_tiles):
    sizes = []
    for case in cases:
        columns = parse_columns(case["columns"])
        if tile_count(columns) <= most_tiles:
            counts = counter.count_clears(columns, reference)
            assert [getattr(counts, name) for name in COUNTS] == [case[name] for name in COUNTS]
            assert tile_count(columns) != 25 or counts.states == 1_925_271
            sizes.append(tile_count(columns))
    assert max(sizes) == most_tiles


def test_the_coach_agrees_with_the_known_counts(cases, reference):
    verdicts = [
        advise(parse_columns(c["columns"]), reference, seconds=600).clearable for c in cases
    ]
    assert verdicts == [case["remaining_tile"] > 0 for case in cases]


def test_boards_are_dealt_from_lists_without_frequencies(reference):
    for number in range(10):
        board = deal(reference, Dice(number))
        assert [replay(board.columns, r, reference) for r in board.routes] == [EMPTY_CHUTE] * 3
