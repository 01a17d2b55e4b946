"""The real settings, with one more view for moves to be measured against."""

from puzzles.settings import *  # noqa: F403

ROOT_URLCONF = "benchmarks.baseline"
