"""Pages and the server, as multiples of the first release, or of the commit that is named.

Each commit runs its own benchmarks. They take turns, so that a slow spell of the machine falls on
both. A page's turn is one request, on one core where the system allows. A server's is one second.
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
REQUESTS = ("baselines", "moves", "readouts")
# Two processes of one commit can differ by a twentieth, and some pages can be timed only once.
RUNS = 5
TURNS = 11
TIME_TARGET = 1.1
RATE_TARGET = 0.91


def main() -> None:
    commit = sys.argv[1] if len(sys.argv) > 1 else FIRST_RELEASE
    earlier = check_out(commit, scratch.DATA_DIR / "release")
    _compare_pages(earlier)
    _compare_servers(earlier)


def _compare_pages(earlier: Path) -> None:
    for benchmark in BENCHMARKS:
        pairs = defaultdict(list)
        for _ in range(RUNS):
            for page, now, then in _take_turns(benchmark, earlier):
                pairs[page].append((now, then))
        for page, times in pairs.items():
            now, then = map(median, zip(*times, strict=True))
            ratio = median(ours / theirs for ours, theirs in times)
            figures.under(f"{page} ({now:.1f} ms against {then:.1f})", ratio, TIME_TARGET, "×")


def _compare_servers(earlier: Path) -> None:
    runs = [_rates_against(earlier) for _ in range(RUNS)]
    ratios = {f"{kind} a second": [run[kind] for run in runs] for kind in ("moves", "readouts")}
    for kind in ("moves", "readouts"):
        ratios[f"{kind} against the baseline"] = [run[kind] / run["baselines"] for run in runs]
    for what, values in ratios.items():
        spread = f"{min(values):.2f} to {max(values):.2f}"
        figures.at_least(f"The server's {what} ({spread})", median(values), RATE_TARGET, "×")


def _rates_against(earlier: Path) -> dict[str, float]:
    """For each kind of request, how many this code serves for each that the earlier one does."""
    with _start(ROOT, "server_turns.py") as now, _start(earlier, "server_turns.py") as then:
        assert _hear(now) == _hear(then) == "ready"
        turns = [
            {kind: _ask(now, kind) / _ask(then, kind) for kind in REQUESTS}
            for _ in range(TURNS + 1)
        ]
    assert now.returncode == then.returncode == 0
    # The first turn only warms up.
    return {kind: median(turn[kind] for turn in turns[1:]) for kind in REQUESTS}


def check_out(commit: str, folder: Path) -> Path:
    subprocess.run(["git", "clone", "--quiet", "--no-checkout", ROOT, folder], check=True)
    subprocess.run(["git", "checkout", "--quiet", commit], cwd=folder, check=True)
    return folder


def _start(checkout: Path, script: str, *arguments: str) -> subprocess.Popen[str]:
    return subprocess.Popen(
        [sys.executable, "-P", ROOT / "benchmarks" / script, *arguments],
        cwd=checkout,
        env={**os.environ, "PYTHONPATH": str(checkout)},
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        text=True,
    )


def _take_turns(benchmark: str, earlier: Path) -> Iterator[tuple[str, float, float]]:
    with _start(ROOT, "turns.py", benchmark) as now, _start(earlier, "turns.py", benchmark) as then:
        while (page := _hear(now)) and _hear(then):
            for _ in range(TURNS if page["repeats"] else 1):
                yield page["name"], _ask(now, "go"), _ask(then, "go")
            _tell(now, "next")
            _tell(then, "next")
    assert now.returncode == then.returncode == 0


def _ask(side: subprocess.Popen[str], word: str) -> float:
    _tell(side, word)
    return float(_hear(side))


def _tell(side: subprocess.Popen[str], word: str) -> None:
    print(word, file=side.stdin, flush=True)


def _hear(side: subprocess.Popen[str]) -> Any:
    assert side.stdout
    return json.loads(side.stdout.readline() or "null")


if __name__ == "__main__":
    main()
