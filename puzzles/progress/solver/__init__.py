"""Solves boards from anywhere, and makes puzzles of them."""
