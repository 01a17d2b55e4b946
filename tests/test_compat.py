"""Old names lead to the same objects as new ones, and the project uses none of them."""

import re
import subprocess
import sys
from importlib import import_module
from unittest import mock

import pytest

from lexicon.compat.table import MODULES
from puzzles.core import rounds
from puzzles.core.models import Puzzle
from puzzles.core.registry import KINDS
from tests.support.harness import ROOT


@pytest.mark.parametrize(("old", "new"), MODULES.items())
def test_an_old_module_is_the_new_one(old, new):
    assert import_module(old) is import_module(new)


@pytest.mark.parametrize(
    "program",
    [
        "import lexicon.morphology; assert lexicon.morphology.known_bases",
        "import puzzles.hive.rules; assert puzzles.hive.rules.points('tile') == 1",
        "from puzzles.core import dice; from puzzles.kit import Dice; assert dice.Dice is Dice",
        "from puzzles.wheel.rules import MOST_HINTS; assert MOST_HINTS == 4",
    ],
)
def test_an_old_import_works_as_a_programs_first_line(program):
    subprocess.run([sys.executable, "-c", program], cwd=ROOT, check=True)


def test_what_never_existed_is_still_missing():
    with pytest.raises(ModuleNotFoundError):
        import_module("puzzles.hunt.nothing")
    assert not hasattr(rounds, "MOST_NOTHING")


def test_a_patch_of_an_old_name_takes_effect_and_is_undone(monkeypatch):
    usual = rounds.MAX_MOVES
    monkeypatch.setattr(rounds, "MOST_MOVES", 3)
    assert rounds.MAX_MOVES == 3
    monkeypatch.undo()
    with mock.patch("puzzles.core.rounds.MOST_MOVES", usual - 1):
        assert usual == rounds.MAX_MOVES + 1
    assert usual == rounds.MAX_MOVES


def test_a_puzzle_keeps_its_old_attributes():
    duel = Puzzle(slug="hunt", mode="duel", kind=Puzzle.Kind.DUEL)
    assert (duel.rules.seconds, duel.allows_overtime, duel.can_be_replayed) == (90, False, False)


def test_a_gate_still_opens_a_kind(monkeypatch):
    from puzzles.core.access import GATES

    monkeypatch.setitem(GATES, "club", lambda puzzle, visitor: visitor == "member")
    assert [KINDS["club"].may_start(None, who) for who in ("member", "other")] == [True, False]


def test_the_project_uses_no_old_name():
    old = re.compile(rf"\b(MOST_[A-Z]|Puzzle\.Kind|from ({'|'.join(map(re.escape, MODULES))})\b)")
    sources = [
        path
        for name in ("benchmarks", "lexicon", "puzzles")
        for path in (ROOT / name).rglob("*.py")
        if path.parent.name != "compat"
    ]
    assert [str(path) for path in sources if old.search(path.read_text())] == []
