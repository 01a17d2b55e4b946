"""A class signs up at once, each with a password to hash."""

import asyncio
import math

from django.contrib.auth.models import User

from benchmarks import figures
from benchmarks.footprint import megabytes
from benchmarks.load import Request, crowd, request
from tests.support import scratch
from tests.support.harness import Site

CLASS_SIZE = 40
PASSWORD = "tiles-in-the-attic"


def main() -> None:
    # With the limits that a real site has.
    with Site(scratch.DATA_DIR) as site:
        before = max(map(megabytes, site.worker_ids()))
        pupils = [iter([_sign_up(f"pupil{number}")]) for number in range(CLASS_SIZE)]
        slowest = max(asyncio.run(crowd(site.port, pupils, math.inf))) / 1000
        peak = max(megabytes(worker, "VmHWM") for worker in site.worker_ids())
    if User.objects.count() != CLASS_SIZE:
        raise RuntimeError("Not every account was made.")
    figures.under(f"The slowest of {CLASS_SIZE} sign-ups at once", slowest, 4, " s")
    print(f"The largest worker: {before:.0f} MB before, and {peak:.0f} MB at its peak")


def _sign_up(name: str) -> Request:
    form: dict[str, object] = {"username": name, "password1": PASSWORD, "password2": PASSWORD}
    return request("/accounts/signup/", form, "302 Found")


if __name__ == "__main__":
    main()
