"""Runs one of Letterloft's commands in a child process, which gives its memory back as it ends."""

import os
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress

LETTERLOFT = [sys.executable, "-P", "-c", "from puzzles.cli import main; main()"]
STOP_SECONDS = 5


@contextmanager
def running_command(*arguments: str) -> Iterator[subprocess.Popen[bytes]]:
    """It shares this process's standard error, and is stopped if the block ends first."""
    environment = os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)}
    command = [*LETTERLOFT, *arguments]
    with subprocess.Popen(command, env=environment, stdout=subprocess.DEVNULL) as child:
        try:
            yield child
        finally:
            child.terminate()
            with suppress(subprocess.TimeoutExpired):
                child.wait(STOP_SECONDS)
            child.kill()
