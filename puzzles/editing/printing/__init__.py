"""Puzzles on paper: a sheet, its answer key, and a booklet of several."""
