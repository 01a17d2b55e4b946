"""Runs every benchmark, or those named, each in a process and a data folder of its own."""

import subprocess
import sys

from benchmarks.harness import ROOT

NAMES = (
    "throughput",
    "growth",
    "dealing",
    "footprint",
    "readout",
    "chute",
    "review",
    "round_review",
    "leaderboard",
    "stats",
)


def main() -> None:
    failed = []
    for name in sys.argv[1:] or NAMES:
        if name not in NAMES:
            sys.exit(f"Error: there is no benchmark {name!r}. Choose from: {', '.join(NAMES)}.")
        print(f"\n== {name}", flush=True)
        if subprocess.run([sys.executable, "-m", f"benchmarks.{name}"], cwd=ROOT).returncode:
            failed.append(name)
    sys.exit(f"Error: these did not finish: {', '.join(failed)}." if failed else 0)


if __name__ == "__main__":
    main()
