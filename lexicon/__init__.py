"""Loads, indexes and reviews words. It knows no game."""
