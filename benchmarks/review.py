"""Times workbench searches and a large import, and what a playing process feels of the import.

It runs on a scratch data folder with SQLite, whose one write lock is the harder case.
"""

import gc
import random
import subprocess
import sys
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from statistics import median, quantiles
from timeit import timeit

from django.contrib.auth import get_user_model
from django.utils import timezone

from benchmarks import figures
from benchmarks.pages import logged_in
from lexicon.live import current_lexicon, listed_lexicon
from lexicon.models import Change
from lexicon.snapshots import with_graph_built
from lexicon.words import Status
from lexicon.workbench.decisions import decide, undo
from tests.support import scratch

IMPORT_SIZE = 300_000
SEARCH_MS = 200
SEARCHES = [
    "",
    "q=app",
    "q=c?t",
    "q=*ology",
    "q=*a*e*i*",
    "q=?????",
    "status=familiar&order=frequency",
    "shortest=5&longest=9&rarest=2&commonest=4",
    "order=frequency",
    "status=quiet",
    "q=*e*e*e*e*e*",
    "q=*a*e*i*o*u*",
]


def main() -> None:
    search = _prepare()
    _time_searches(search, "the shipped lists")
    _time_decision(search)
    _time_import(scratch.DATA_DIR / "import.txt")
    _time_searches(search, "the lists and the import")
    _time_decision(search)


def _prepare() -> Callable[[str], None]:
    with_graph_built(current_lexicon())
    client = logged_in(get_user_model().objects.create_superuser("benchmark"))

    def search(query: str) -> None:
        assert client.get(f"/admin/lexicon/word/?{query}").status_code == 200

    search("")
    # As in one of the server's workers.
    gc.freeze()
    return search


def _time_searches(search: Callable[[str], None], words: str) -> None:
    print(f"Workbench pages over {words}, median of 5")
    for query in SEARCHES:
        seconds = median(timeit(partial(search, query), number=1) for _ in range(5))
        figures.under(f"  {query or 'every word'}", seconds * 1000, SEARCH_MS, " ms")


def _time_decision(search: Callable[[str], None]) -> None:
    change = decide(["zzzzz"], Status.VALID, by=None, reason="Benchmark")
    print(f"Taking in one decision: {timeit(current_lexicon, number=1) * 1000:.0f} ms")
    first_search = timeit(partial(search, "q=app"), number=1)
    figures.under("The first search after it", first_search * 1000, SEARCH_MS, " ms")
    undo(change, by=None)
    print(f"current_lexicon(): {timeit(current_lexicon, number=10**6):.2f} µs a call")


def _time_import(file: Path) -> None:
    words = _new_words()
    file.write_text("\n".join(words))
    command = [sys.executable, "manage.py", "words", "import", str(file), "--status", "valid"]

    def move() -> float:
        """Stands for a player's move: a look at the lexicon and a write."""
        time.sleep(0.01)
        start = time.perf_counter()
        current_lexicon()
        get_user_model().objects.update(last_login=timezone.now())
        return time.perf_counter() - start

    staging, loading = [], []
    start = time.perf_counter()
    with subprocess.Popen(command, stdout=subprocess.DEVNULL) as importer:
        while importer.poll() is None:
            staging.append(move())
    assert importer.returncode == 0
    figures.under(f"Importing {len(words):,} words", time.perf_counter() - start, 30, " s")
    while not current_lexicon().accepts(words[0]):
        loading.append(move())
    applied_at = Change.objects.live().get().applied_at
    assert applied_at
    delay = (timezone.now() - applied_at).total_seconds()
    figures.under("Another process judges by it after", delay, 5, " s")
    for stage, moves in [("staged", staging), ("loaded", loading)]:
        p99 = quantiles(moves, n=100, method="inclusive")[-1]
        print(
            f"A move while it is {stage}: median {median(moves) * 1000:.1f} ms, "
            f"p99 {p99 * 1000:.0f} ms, worst {max(moves) * 1000:.0f} ms"
        )


def _new_words() -> list[str]:
    """Pairs of short words joined up, which share fewer endings than real words do."""
    lexicon, dice = listed_lexicon(), random.Random(0)
    short = [word for word in lexicon.familiar if len(word) <= 5]
    pairs = (dice.choice(short) + dice.choice(short) for _ in range(2 * IMPORT_SIZE))
    return [word for word in dict.fromkeys(pairs) if not lexicon.status(word)][:IMPORT_SIZE]


if __name__ == "__main__":
    main()
