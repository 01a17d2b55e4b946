"""Reviewing words: search, decisions, import, export, and their admin pages."""
