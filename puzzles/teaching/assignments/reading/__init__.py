"""Reads a pasted or uploaded term into lists. Unlike a puzzle, a list keeps words as written."""
