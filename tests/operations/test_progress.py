import os
import pty
import re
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


def test_backup_and_restore_show_their_progress_on_a_terminal_only(quick_site, tmp_path):
    site, file = quick_site(), str(tmp_path / "backup")
    site.copy_tables()
    assert "Saving: 100%" in on_terminal(site, "backup", file)
    assert re.search("Checking: .*Restoring: 100%", on_terminal(site, "restore", file), re.DOTALL)
    assert site.run("backup", file).stderr == ""
