"""Definitions and inflections."""
