"""What a worker process does before it serves.

On macOS and Windows a worker is a new interpreter, which imports this module before Django is set
up. So nothing imported at the top may load a model.
"""

import multiprocessing
import os
import sys
import threading
from collections.abc import Callable
from wsgiref.types import WSGIApplication

READY = "ready"
# Beside a busy thread, a request waits this long for the GIL, instead of Python's usual 5 ms.
# At 0.1 ms, the threads of an overloaded worker spend its time on asking for the GIL.
SWITCH_SECONDS = 0.0003


def start_worker(report: Callable[[str], None]) -> WSGIApplication:
    """Reports READY to the parent, or else what went wrong."""
    threading.Thread(target=_end_with_parent, daemon=True).start()
    try:
        from puzzles.wsgi import application
    except Exception as error:
        report(f"{type(error).__name__}: {error}")
        raise
    # A move lets go of the GIL at each query, and a search beside it must soon give it back.
    sys.setswitchinterval(SWITCH_SECONDS)
    report(READY)
    return application


def _end_with_parent() -> None:
    """A parent that is killed cannot stop its workers, and they would keep the port."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
