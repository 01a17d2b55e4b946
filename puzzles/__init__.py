"""Letterloft, a self-hosted suite of word puzzles."""
