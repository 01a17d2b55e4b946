"""Runs every benchmark, or those named, each in a process and a data folder of its own."""

import subprocess
import sys

from benchmarks.figures import MISSED
from tests.support.harness import ROOT

NAMES = (
    "throughput",
    "crowd",
    "capacity",
    "rooms",
    "school",
    "rushes",
    "growth",
    "housekeeping",
    "dealing",
    "dailies",
    "languages",
    "clues",
    "making",
    "footprint",
    "memory",
    "imports",
    "signups",
    "readout",
    "chute",
    "review",
    "round_review",
    "leaderboard",
    "stats",
    "classes",
    "readership",
)


def main() -> None:
    names = sys.argv[1:] or NAMES
    for name in names:
        if name not in NAMES:
            sys.exit(f"Error: there is no benchmark {name!r}. Choose from: {', '.join(NAMES)}.")
    sys.exit(run([f"benchmarks.{name}" for name in names]) or 0)


def run(modules: list[str]) -> str:
    """Returns a line for each one that missed a target or did not finish."""
    errors = []
    for module in modules:
        name = module.rpartition(".")[2]
        print(f"\n== {name}", flush=True)
        if status := subprocess.call([sys.executable, "-m", "benchmarks.one", module], cwd=ROOT):
            fault = "missed a target" if status == MISSED else "did not finish"
            errors.append(f"Error: {name} {fault}.")
    return "\n".join(errors)


if __name__ == "__main__":
    main()
