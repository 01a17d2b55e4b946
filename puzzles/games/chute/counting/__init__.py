"""Counts the ways to clear a chute, exactly: in `plain` Python, or `compiled` with Numba."""
