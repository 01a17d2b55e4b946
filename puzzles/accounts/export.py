"""Gathers all that is stored about a player."""

from django.dispatch import Signal

# Sent with `player`. Each app that stores something about one returns it, as a dict by heading.
data_requested = Signal()
