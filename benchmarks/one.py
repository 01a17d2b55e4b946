"""Runs the module that is named, and says by its exit status whether it missed a target."""

import runpy
import sys

from benchmarks import figures

# Sets Django up, before the benchmark imports any model.
from tests.support import scratch  # noqa: F401

if __name__ == "__main__":
    runpy.run_module(sys.argv.pop(1), run_name="__main__", alter_sys=True)
    sys.exit(figures.MISSED if figures.missed else 0)
