"""What holds of every game's dealer, on the shipped lists and on lists too small to use."""

import json
import os
import subprocess

import pytest

from lexicon.index import Lexicon
from lexicon.words import WordListError
from puzzles.core.registry import games
from puzzles.kit import Dice
from tests.games import guaranteed_modes, own_module
from tests.support.harness import MANAGE


@pytest.mark.parametrize(("slug", "mode"), guaranteed_modes())
def test_every_deal_keeps_its_guarantees(shipped, slug, mode):
    own_module(slug, "guarantees").check(mode, shipped)


@pytest.mark.parametrize(
    ("slug", "words"),
    [
        *((slug, ["tea"]) for slug in games()),
        ("hunt", ["stare"]),
        ("wheel", ["creations"]),
        ("hive", ["painter"]),
    ],
)
def test_a_small_list_is_named(slug, words):
    game = games()[slug]
    with pytest.raises(WordListError, match=r"(familiar|validation)\.txt .* too small"):
        game.deal(game.daily_mode, 1, Lexicon.of(familiar=words))


@pytest.mark.parametrize("slug", games())
def test_a_board_survives_storage(shipped, slug):
    game = games()[slug]
    board = game.deal(game.daily_mode, 5, shipped)
    assert game.load(json.loads(json.dumps(game.dump(board)))) == board


@pytest.mark.server
@pytest.mark.parametrize("slug", games())
def test_another_process_deals_the_same_puzzle(shipped, slug):
    game = games()[slug]
    here = game.describe(game.deal(game.daily_mode, 7, shipped))
    command = [*MANAGE, slug, "deal", "--number", "7", "--json"]
    printed = subprocess.check_output(command, env=os.environ | {"PYTHONHASHSEED": "12345"})
    assert json.loads(printed) == json.loads(json.dumps({"number": 7, **here}))


def test_dice_roll_as_they_always_have():
    """A change here would change every numbered puzzle."""
    assert Dice("hunt", "classic", 1).shuffled(range(8)) == [6, 1, 5, 3, 0, 4, 7, 2]
