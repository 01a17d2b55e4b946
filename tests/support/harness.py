"""A real server and a real browser on loopback, for the benchmarks and the tests."""

import os
import shutil
import signal
import socket
import sqlite3
import subprocess
import sys
import time
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import Any, Self
from urllib.request import ProxyHandler, build_opener

import psycopg
from playwright.sync_api import Browser, sync_playwright

ROOT = Path(__file__).resolve().parent.parent.parent
MANAGE = (sys.executable, str(ROOT / "manage.py"))
START_SECONDS = 180
# For `Site(folder, **UNLIMITED)`: a benchmark is one address, and far quicker than any player.
UNLIMITED = {"LETTERLOFT_LIMIT_FACTOR": "1000000"}

# A name that browsers treat like a machine across the room: plain HTTP, and no secure context.
LAN_HOST = "loft.test"
CHROMIUM_NAMES = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable")
# The same engine without the window around it. It opens a page for half the work.
HEADLESS_SHELL = "chromium-headless-shell"
CHROMIUM_FLAGS = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-gpu",
    "--disable-quic",
    # Each new window would otherwise draw a toolbar that nobody sees, in processes of its own.
    "--disable-features=InitialWebUI,PreloadTopChromeWebUI,WebUIOmniboxAimPopup,WebUIOmniboxPopup,"
    "WebUIOmniboxFullPopup,WebUIReloadButton,SpareRendererForSitePerProcess,"
    # This flag replaces Playwright's own, which switches these off.
    "DestroyProfileOnBrowserClose,HttpsUpgrades,MediaRouter,PaintHolding,Translate",
    "--no-proxy-server",
    f"--host-resolver-rules=MAP {LAN_HOST} 127.0.0.1, MAP localhost 127.0.0.1, "
    "MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
]


class NoChromium(Exception):
    pass


def spare_port() -> int:
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        port: int = probe.getsockname()[1]
    return port


def child_ids(parent: int) -> list[int]:
    """Linux only."""
    ids = []
    for status in Path("/proc").glob("[0-9]*/status"):
        with suppress(OSError):
            if f"\nPPid:\t{parent}\n" in status.read_text():
                ids.append(int(status.parent.name))
    return ids


class Site:
    """`letterloft serve` with a data folder of its own. Keyword arguments are its environment."""

    command: Sequence[str] = MANAGE

    def __init__(self, data_dir: Path, *, workers: int = 2, **environment: str) -> None:
        self.data_dir = data_dir
        self.workers = workers
        self.port = spare_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self.sqlite_file = data_dir / "letterloft.sqlite3"
        self.log = data_dir / f"server-{self.port}.log"
        ours = ("LETTERLOFT_", "DJANGO_", "DATABASE_URL", "REDIS_URL", "EMAIL_URL")
        inherited = {name: value for name, value in os.environ.items() if not name.startswith(ours)}
        own = {"LETTERLOFT_DATA_DIR": str(data_dir), "LETTERLOFT_HOUSEKEEPING": "off"}
        self.environment = inherited | own | environment
        data_dir.mkdir(parents=True, exist_ok=True)

    def __enter__(self) -> Self:
        self.start()
        return self

    def __exit__(self, *exception: object) -> None:
        self.stop()

    def start(self) -> None:
        self.launch()
        self.wait_until_serving()

    def launch(self, *arguments: str) -> None:
        command = [*self.command, "serve", "--port", str(self.port), "--workers", str(self.workers)]
        with self.log.open("a") as log:
            self.process = subprocess.Popen(
                [*command, *arguments],
                env=self.environment,
                stdout=log,
                stderr=log,
                start_new_session=True,
            )

    def wait_until_serving(self) -> None:
        give_up = time.monotonic() + START_SECONDS
        opener = build_opener(ProxyHandler({}))
        while self.process.poll() is None and time.monotonic() < give_up:
            with suppress(OSError), opener.open(f"{self.url}/healthz", timeout=10):
                return
            time.sleep(0.05)
        self.stop()
        raise RuntimeError(f"The server did not start:\n{self.log.read_text()}")

    def stop(self) -> None:
        self.process.terminate()
        self.process.wait(30)

    def kill(self) -> None:
        """End the server and its workers at once, as a crash would."""
        os.killpg(self.process.pid, signal.SIGKILL)
        self.process.wait(30)

    def worker_ids(self) -> list[int]:
        return child_ids(self.process.pid)

    def run(self, *arguments: str) -> subprocess.CompletedProcess[str]:
        """Run a command against this site."""
        command = [*self.command, *arguments]
        return subprocess.run(
            command, env=self.environment, capture_output=True, text=True, timeout=600
        )

    def manage(self, *arguments: str) -> str:
        """Run a command that must succeed, and return what it prints."""
        done = self.run(*arguments)
        if done.returncode:
            raise RuntimeError(done.stderr)
        return done.stdout

    def sql(self, statement: str, parameters: Sequence[object] = ()) -> list[Any]:
        """Run one statement on the site's database. Each parameter's place is a question mark."""
        if address := self.environment.get("DATABASE_URL"):
            with psycopg.connect(address) as postgres:
                cursor = postgres.execute(statement.replace("?", "%s"), parameters or None)
                return cursor.fetchall() if cursor.description else []
        with closing(sqlite3.connect(self.sqlite_file, timeout=20)) as database, database:
            return database.execute(statement, parameters).fetchall()


@contextmanager
def chromium(*flags: str, prefer_shell: bool = False) -> Iterator[Browser]:
    """Chromium from the PATH, or else the one that Playwright has downloaded."""
    names = (HEADLESS_SHELL, *CHROMIUM_NAMES) if prefer_shell else CHROMIUM_NAMES
    with sync_playwright() as playwright:
        found = filter(None, map(shutil.which, names))
        path = next(found, playwright.chromium.executable_path)
        if not Path(path).exists():
            raise NoChromium("Chromium is not installed")
        with closing(
            playwright.chromium.launch(executable_path=path, args=[*CHROMIUM_FLAGS, *flags])
        ) as browser:
            yield browser
