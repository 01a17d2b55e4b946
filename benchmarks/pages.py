"""Times pages in process, through Django's test client."""

import time
from collections.abc import Callable
from statistics import median
from typing import Any

from django.contrib.auth.models import User
from django.core.management import call_command
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext

from benchmarks import figures

RUNS = 15
TARGET_MS = 100


def logged_in(user: User) -> Client:
    call_command("collectstatic", interactive=False, verbosity=0)
    client = Client(SERVER_NAME="localhost")
    client.force_login(user)
    return client


def report(
    name: str, request: Callable[[], Any], runs: int = RUNS, target: int | None = TARGET_MS
) -> str:
    """Prints the median time by the wall clock, and returns the page."""
    elapsed, cpu = [], []
    for _ in range(runs):
        with CaptureQueriesContext(connection) as queries:
            began, cpu_began = time.perf_counter(), time.process_time()
            response = request()
            elapsed.append(1000 * (time.perf_counter() - began))
            cpu.append(1000 * (time.process_time() - cpu_began))
        assert response.status_code == 200
    size = len(response.content) / 1000
    what = f"{name} ({median(cpu):.0f} ms of CPU, {len(queries)} queries, {size:,.0f} KB)"
    if target:
        figures.under(what, median(elapsed), target, " ms")
    else:
        print(f"{what}: {median(elapsed):.0f} ms (no target)")
    return str(response.content.decode())
