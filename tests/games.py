"""What the shared tests know of a game: whatever its own folder of tests says."""

from importlib import import_module
from pathlib import Path

from puzzles.core.parsing import MAX_MOVES_AT_ONCE
from puzzles.core.registry import games


def own_module(slug, name):
    """tests/SLUG/NAME.py, if the game has one."""
    exists = Path(__file__).with_name(slug).joinpath(f"{name}.py").exists()
    return import_module(f"tests.{slug}.{name}") if exists else None


def winning_moves(game, board, lexicon):
    """Moves as a page sends them, each with its `word`. Most games are won by their answers."""
    if own := own_module(game.slug, "playing"):
        return own.winning_moves(board, lexicon)
    answers = game.answers(board, lexicon)
    # One request cannot hold every answer of a rich board, so rare ones are left out first.
    kept = set(sorted(answers, key=lambda answer: not answer.familiar)[:MAX_MOVES_AT_ONCE])
    return [{"word": answer.word} for answer in answers if answer in kept]


def guaranteed_modes():
    """Each game and mode whose deals a `guarantees.py` checks."""
    checked = (game for game in games().values() if own_module(game.slug, "guarantees"))
    return [(game.slug, mode) for game in checked for mode in game.modes]
