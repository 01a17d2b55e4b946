"""What a worker process does before it serves.

On macOS and Windows a worker is a new interpreter, which imports this module before Django is set
up. So nothing imported at the top may load a model.
"""

import multiprocessing
import os
import threading
from collections.abc import Callable
from wsgiref.types import WSGIApplication

READY = "ready"


def start_worker(report: Callable[[str], None]) -> WSGIApplication:
    """Reports READY to the parent, or else what went wrong."""
    threading.Thread(target=_end_with_parent, daemon=True).start()
    try:
        from puzzles.wsgi import application
    except Exception as error:
        report(f"{type(error).__name__}: {error}")
        raise
    report(READY)
    return application


def _end_with_parent() -> None:
    """A parent that is killed cannot stop its workers, and they would keep the port."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
