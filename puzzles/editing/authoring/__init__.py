"""Puzzles that people make from their own words, to share by a link or set as a daily."""
