"""Each timed page, as a multiple of its time in the first release, or in the commit that is named.

Each commit runs its own benchmarks. They take turns a request at a time, on one core where the
system allows, so that a slow spell of the machine falls on both.
"""

import json
import os
import subprocess
import sys
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from statistics import median
from typing import Any

from benchmarks import figures
from tests.support import scratch
from tests.support.harness import ROOT

FIRST_RELEASE = "998e75b"
BENCHMARKS = ("stats", "leaderboard", "round_review")
# Two processes of one commit can differ by a twentieth, and some pages can be timed only once.
RUNS = 5
TURNS = 11
TARGET = 1.1


def main() -> None:
    commit = sys.argv[1] if len(sys.argv) > 1 else FIRST_RELEASE
    earlier = check_out(commit, scratch.DATA_DIR / "release")
    for benchmark in BENCHMARKS:
        pairs = defaultdict(list)
        for _ in range(RUNS):
            for page, now, then in _take_turns(benchmark, earlier):
                pairs[page].append((now, then))
        for page, times in pairs.items():
            now, then = map(median, zip(*times, strict=True))
            ratio = median(ours / theirs for ours, theirs in times)
            figures.under(f"{page} ({now:.1f} ms against {then:.1f})", ratio, TARGET, "×")


def check_out(commit: str, folder: Path) -> Path:
    subprocess.run(["git", "clone", "--quiet", "--no-checkout", ROOT, folder], check=True)
    subprocess.run(["git", "checkout", "--quiet", commit], cwd=folder, check=True)
    return folder


def _start(benchmark: str, checkout: Path) -> subprocess.Popen[str]:
    return subprocess.Popen(
        [sys.executable, "-P", ROOT / "benchmarks/turns.py", benchmark],
        cwd=checkout,
        env={**os.environ, "PYTHONPATH": str(checkout)},
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        text=True,
    )


def _take_turns(benchmark: str, earlier: Path) -> Iterator[tuple[str, float, float]]:
    with _start(benchmark, ROOT) as now, _start(benchmark, earlier) as then:
        while (page := _hear(now)) and _hear(then):
            for _ in range(TURNS if page["repeats"] else 1):
                yield page["name"], _time(now), _time(then)
            _tell(now, "next")
            _tell(then, "next")
    assert now.returncode == then.returncode == 0


def _time(side: subprocess.Popen[str]) -> float:
    _tell(side, "go")
    return float(_hear(side))


def _tell(side: subprocess.Popen[str], word: str) -> None:
    print(word, file=side.stdin, flush=True)


def _hear(side: subprocess.Popen[str]) -> Any:
    assert side.stdout
    return json.loads(side.stdout.readline() or "null")


if __name__ == "__main__":
    main()
