"""Spell it, and the practice that brings a pupil's missed words back."""
