from collections import Counter

import pytest

from lexicon.index import Lexicon
from puzzles.games.chute.counting import compiled, plain
from puzzles.games.chute.counting.catalogue import column_states
from puzzles.games.chute.counting.counts import CountOverflow, Counts, OverMemoryLimit
from puzzles.games.chute.rules import parse_columns

each_counter = pytest.mark.parametrize("counter", [plain, compiled], ids=["plain", "compiled"])


def test_a_column_has_163_states():
    sizes = Counter(len(state) <= 3 for state in column_states(8))
    assert (sizes[True], sizes[False]) == (93, 70)


def test_a_board_has_at_most_705_911_609_positions():
    boards = Counter({0: 1})
    for _ in range(4):
        before, boards = boards, Counter()
        for state in column_states(8):
            boards.update({gone + 8 - len(state): ways for gone, ways in before.items()})
    assert boards.total() == 705_911_761
    assert boards.total() - boards[1] - boards[2] == 705_911_609


@each_counter
@pytest.mark.parametrize(
    ("columns", "expected"),
    [
        (",,,", Counts(1, 1, 1, states=0)),
        ("ca,,t,", Counts(0, 0, 0, states=1)),
        # One set of tiles spells two words, and TOT runs both ways.
        ("t,a,p,", Counts(1, 2, 2, states=1)),
        ("t,o,t,", Counts(1, 1, 2, states=1)),
        # Either word can go first.
        ("tap,,,tot", Counts(2, 4, 8, states=3)),
        # The upper word waits for the lower.
        (",,tottap,", Counts(1, 2, 4, states=2)),
    ],
)
def test_counts_worked_by_hand(counter, columns, expected):
    lexicon = Lexicon.of(familiar=["tap", "tot", "cat"], quiet=["pat"], blocked=["apt"])
    assert counter.count_clears(parse_columns(columns), lexicon) == expected


def test_the_counters_agree(shipped, small_positions):
    tall = [parse_columns(text) for text in ("stearins,e,r,t", "r,toeslate,snideat,")]
    for columns in small_positions[:60] + tall:
        assert compiled.count_clears(columns, shipped) == plain.count_clears(columns, shipped)


@each_counter
def test_progress_only_grows(counter, shipped):
    reports = []
    counter.count_clears(
        parse_columns("ea,ts,ar,e"), shipped, progress=lambda *r: reports.append(r)
    )
    done = [done for done, _ in reports]
    assert len(done) > 1
    assert done == sorted(set(done))
    assert reports[-1][1] in (None, done[-1])


@each_counter
def test_counting_stops_at_the_memory_limit(counter, shipped):
    with pytest.raises(OverMemoryLimit, match="memory limit"):
        counter.count_clears(parse_columns("east,rate,sine,lots"), shipped, memory_limit=20_000)


def test_counts_beyond_a_float_are_exact_and_those_beyond_64_bits_are_refused(monkeypatch):
    """No board this small has so many routes, so each move is made to stand for many paths."""
    columns, lexicon = parse_columns("tap,tap,tap,tap"), Lexicon.of(familiar=["tap"])
    routes = plain.count_clears(columns, lexicon).exact_path
    real_catalogue = compiled.PathFinder.catalogue

    def count_with(paths_per_move):
        def catalogue(finder):
            moves = real_catalogue(finder)
            moves.paths[:] *= paths_per_move
            return moves

        monkeypatch.setattr(compiled.PathFinder, "catalogue", catalogue)
        return compiled.count_clears(columns, lexicon).exact_path

    largest_fitting = int((2**61 // routes) ** 0.25) | 1
    assert count_with(largest_fitting) == routes * largest_fitting**4 > 2**53
    # Unchecked, the second would wrap round to exactly 0.
    for too_many in (largest_fitting * 2, 2**32):
        with pytest.raises(CountOverflow):
            count_with(too_many)
