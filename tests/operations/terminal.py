import os
import pty
import subprocess
import termios
from contextlib import suppress


def on_terminal(site, *arguments):
    """What a command shows on standard error, when that is a terminal."""
    screen, terminal = pty.openpty()
    termios.tcsetwinsize(terminal, (24, 100))
    every_step = {"TQDM_MININTERVAL": "0", "TQDM_MINITERS": "1"}
    with subprocess.Popen(
        [*site.command, *arguments], env=site.environment | every_step, stderr=terminal
    ) as command:
        os.close(terminal)
        shown = b""
        # Linux ends a terminal's output with an error.
        with suppress(OSError):
            while more := os.read(screen, 4096):
                shown += more
    os.close(screen)
    assert command.returncode == 0
    return shown.decode()
