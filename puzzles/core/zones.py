"""The furthest that any clock on Earth stands from UTC."""

from datetime import timedelta

FURTHEST_BEHIND = timedelta(hours=12)
FURTHEST_AHEAD = timedelta(hours=14)
