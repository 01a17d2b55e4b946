"""Letterloft, a self-hosted suite of word puzzles."""

from lexicon import compat  # noqa: F401
