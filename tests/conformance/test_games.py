"""Known answers and published figures, on the reference lists."""

import json
from collections import Counter
from functools import cache
from statistics import median

import pytest

from puzzles.games.hive import dealer as hive_dealer
from puzzles.games.hive import solver as hive
from puzzles.games.hunt import solver as hunt
from puzzles.games.hunt.dealer import letter_bag
from puzzles.games.wheel import dealer as wheel_dealer
from puzzles.games.wheel import solver as wheel
from puzzles.kit import neighbours
from tests import guarantees
from tests.games import guaranteed_modes, own_module


@pytest.fixture
def cases(shared):
    return lambda name: json.loads((shared / "cases" / f"{name}.json").read_text())


def test_hunt_cases(cases, reference):
    for case in cases("hunt"):
        answers = hunt.solve(case["letters"], reference)
        assert case == {
            "letters": case["letters"],
            "words": len(answers),
            "points": sum(answer.points for answer in answers),
            "longest": [answer.word for answer in answers[:3]],
        }


@pytest.mark.parametrize(("name", "solver"), [("wheel", wheel), ("hive", hive)])
def test_rack_cases(cases, reference, name, solver):
    for case in cases(name):
        accepted = solver.solve(case["letters"], case["centre"], reference)
        familiar = [answer for answer in accepted if answer.familiar]
        measured = {
            "accepted": len(accepted),
            "familiar": len(familiar),
            "accepted_points": sum(answer.points for answer in accepted),
            "familiar_points": sum(answer.points for answer in familiar),
        }
        assert case.items() <= (case | measured).items()


def test_bag(cases, reference):
    assert Counter(letter_bag(reference)) == cases("bag")


def test_path_counts():
    @cache
    def by_length(cell, used):
        counts = Counter({used.bit_count(): 1})
        for onward in neighbours(4)[cell]:
            if not used >> onward & 1:
                counts.update(by_length(onward, used | 1 << onward))
        return counts

    counts = sum((by_length(cell, 1 << cell) for cell in range(16)), Counter())
    assert (counts[3], counts[5]) == (408, 6_712)
    assert counts.total() - counts[1] - counts[2] == 12_029_540


@pytest.mark.parametrize(("slug", "mode"), guaranteed_modes())
def test_every_deal_keeps_its_guarantees(reference, slug, mode):
    boards = own_module(slug, "guarantees").check(mode, reference)
    if slug == "hunt":
        counts = [len(board.words) for board in boards]
        assert guarantees.near(counts, 258 if mode == "big" else 127)


def test_a_wheel_accepts_a_little_over_twice_its_pool(reference):
    boards = [wheel_dealer.deal("standard", number, reference) for number in guarantees.NUMBERS]
    ratios = [len(wheel.solve(b.letters, b.centre, reference)) / len(b.pool) for b in boards]
    assert 2 < median(ratios) < 2.5


def test_hives_have_enough_letter_sets(reference):
    assert len(hive_dealer.sources(reference)) == pytest.approx(1770, rel=0.01)
