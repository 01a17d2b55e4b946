"""Copies a whole site to one file and back, in a form that suits either database."""
