"""Loads, indexes and reviews words. It knows no game."""

from lexicon import compat  # noqa: F401
