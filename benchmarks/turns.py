"""Runs a benchmark of pages in the current folder's checkout, one request each time it is asked.

`releases.py` runs this file in other commits too, so it uses only what they all have.
"""

import importlib
import json
import os
import runpy
import sys
import time
from collections.abc import Callable
from contextlib import redirect_stdout
from io import StringIO
from pathlib import Path
from typing import Any


def take_turns(name: str, request: Callable[[], Any], runs: int | None = None, **_: Any) -> str:
    """Stands in for `pages.report`. Each "go" on standard input is answered with a time in ms."""
    if sys.platform == "linux":
        os.sched_setaffinity(0, {min(os.sched_getaffinity(0))})
    _say({"name": name, "repeats": runs != 1})
    while input() == "go":
        began = time.perf_counter()
        response = request()
        elapsed = time.perf_counter() - began
        assert response.status_code == 200
        _say(1000 * elapsed)
    return str(response.content.decode())


def _say(reply: object) -> None:
    print(json.dumps(reply), file=sys.__stdout__, flush=True)


if __name__ == "__main__":
    is_first_release = Path("benchmarks/scratch.py").exists()
    importlib.import_module("benchmarks.scratch" if is_first_release else "tests.support.scratch")
    vars(importlib.import_module("benchmarks.pages"))["report"] = take_turns
    with redirect_stdout(StringIO()):
        runpy.run_module(f"benchmarks.{sys.argv[1]}", run_name="__main__")
