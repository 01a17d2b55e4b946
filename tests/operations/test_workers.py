"""`serve` with workers that are spawned, as on macOS and Windows, and with workers that fail."""

import sys

import pytest

from tests.operations.remote import Remote

# A spawned worker runs the top of this script too.
LAUNCHER = """
import multiprocessing, os, sys

def in_worker():
    {in_worker}

if __name__ == "__main__":
    multiprocessing.set_start_method("spawn")
    # As on a system where nothing else is on offer.
    multiprocessing.set_start_method = lambda *args, **kwargs: None
    from puzzles.cli import main
    main()
else:
    in_worker()
"""


def spawning(site, in_worker="pass"):
    script = site.data_dir / "launcher.py"
    script.write_text(LAUNCHER.format(in_worker=in_worker))
    site.command = (sys.executable, str(script))
    return site


def test_spawned_workers_serve_and_stop_cleanly(quick_site):
    with spawning(quick_site()) as site:
        table = Remote(site).sign_up("alice").open("/wheel/daily/")
        assert table.verdict(word=table.board["pool"][0]) == "accepted"
    assert site.process.returncode == 0
    assert "Traceback" not in site.log.read_text()


@pytest.mark.parametrize(
    ("in_worker", "cause"),
    [
        ("os.environ['LETTERLOFT_TIME_ZONE'] = 'Nowhere'", "LETTERLOFT_TIME_ZONE must name"),
        ("os._exit(9)", "It was killed"),
    ],
)
def test_workers_that_cannot_start_are_an_error(quick_site, in_worker, cause):
    site = spawning(quick_site(), in_worker)
    site.copy_tables()
    done = site.run("serve", "--port", str(site.port))
    assert done.returncode == 1
    assert "A worker could not start" in done.stderr.splitlines()[-1]
    assert cause in done.stderr.splitlines()[-1]
    assert "Letterloft is at" not in done.stdout
