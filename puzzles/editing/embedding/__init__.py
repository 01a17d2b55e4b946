"""Puzzles on other sites' pages."""
