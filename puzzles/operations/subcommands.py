"""Runs one of Letterloft's commands in a child process, which gives its memory back as it ends."""

import os
import signal
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from puzzles.web.commands import PlainCommand

LETTERLOFT = [sys.executable, "-P", "-c", "from puzzles.cli import main; main()"]
STOP_SECONDS = 5


class ChildCommand(PlainCommand):
    """Unwinds when `running_command` stops it, so a backup that is cut short takes its draft."""

    def run_from_argv(self, argv: list[str]) -> None:
        signal.signal(signal.SIGTERM, lambda *_: sys.exit(128 + signal.SIGTERM))
        super().run_from_argv(argv)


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
