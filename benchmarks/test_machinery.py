"""The benchmarks' own machinery. Nothing here is timed."""

import re

import pytest

from benchmarks import __main__ as runner
from benchmarks import tabs
from tests.support.harness import ROOT

MET, MISSED = "figures.under('A move', 1, 2, ' ms')", "figures.at_least('A rate', 1, 2, '')"


@pytest.mark.parametrize(
    ("script", "error"),
    [
        (MET, ""),
        (f"{MISSED}; {MET}", "Error: sample missed a target."),
        ("raise RuntimeError", "Error: sample did not finish."),
    ],
)
def test_a_run_fails_if_a_target_is_missed(script, error, tmp_path, monkeypatch):
    (tmp_path / "sample.py").write_text(f"from benchmarks import figures; {script}")
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    assert runner.run(["sample"]) == error


@pytest.mark.parametrize(
    ("script", "seconds", "counts"),
    [
        ("queue.js", tabs.QUEUE, ["QUICK_RETRIES", "MAX_IN_FLIGHT"]),
        (
            "readout.js",
            tabs.READOUT,
            ["FAILURES_BEFORE_BACKOFF", "MAX_IN_FLIGHT", "TOO_BUSY", "ROUND_TRIPS_KEPT"],
        ),
    ],
)
def test_the_crowd_resends_as_the_page_does(script, seconds, counts):
    source = (ROOT / "static/core" / script).read_text()
    stated = {name: int(value) for name, value in re.findall(r"const (\w+) = (\d+);", source)}
    assert {name[:-3]: ms / 1000 for name, ms in stated.items() if name.endswith("_MS")} == seconds
    assert [stated[name] for name in counts] == [getattr(tabs, name) for name in counts]


@pytest.mark.parametrize(
    ("script", "seconds"),
    [("rooms/live.js", tabs.LIVE), ("rooms/clocks.js", tabs.CLOCKS), ("core/round.js", tabs.ROUND)],
)
def test_the_room_polls_as_the_page_does(script, seconds):
    source = (ROOT / "static" / script).read_text()
    stated = {name: int(ms) / 1000 for name, ms in re.findall(r"const (\w+)_MS = (\d+);", source)}
    assert seconds.items() <= stated.items()
