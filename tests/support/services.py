"""Debian's PostgreSQL, Redis and nginx, each on a spare loopback port and in a folder of its own.

`python -m tests.support.services COMMAND` runs a command with DATABASE_URL and REDIS_URL set.
"""

import os
import secrets
import shutil
import signal
import socket
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from functools import cached_property
from pathlib import Path
from typing import Any, Self

import psycopg

from tests.support.harness import START_SECONDS, Site, spare_port
from tests.support.migrated import made_once


class NotInstalled(Exception):
    pass


def find_program(name: str) -> str:
    # Debian keeps these off an ordinary user's PATH.
    folders = [*sorted(Path("/usr/lib/postgresql").glob("*/bin"), reverse=True), "/usr/sbin"]
    path = shutil.which(name) or shutil.which(name, path=os.pathsep.join(map(str, folders)))
    if not path:
        raise NotInstalled(f"{name} is not installed")
    return path


class Service:
    """Runs inside a `with`. It can be stopped and started again meanwhile."""

    program: str
    stop_signal = signal.SIGTERM

    def __init__(self) -> None:
        self.path = find_program(self.program)
        self.port = spare_port()
        self.run_as: dict[str, Any] = {}

    def __enter__(self) -> Self:
        self.folder = Path(tempfile.mkdtemp(prefix=f"letterloft-{self.program}-"))
        self.prepare()
        self.start()
        return self

    def __exit__(self, *exception: object) -> None:
        self.stop()
        shutil.rmtree(self.folder)

    def prepare(self) -> None:
        pass

    def arguments(self) -> list[str]:
        raise NotImplementedError

    def connect(self) -> None:
        socket.create_connection(("127.0.0.1", self.port), timeout=1).close()

    def start(self) -> None:
        command, log = [self.path, *self.arguments()], self.folder / "log"
        with log.open("a") as output:
            self.process = subprocess.Popen(
                command, cwd=self.folder, stdout=output, stderr=output, **self.run_as
            )
        give_up = time.monotonic() + START_SECONDS
        while self.process.poll() is None and time.monotonic() < give_up:
            with suppress(OSError, psycopg.OperationalError):
                return self.connect()
            time.sleep(0.05)
        self.stop()
        raise RuntimeError(f"{self.program} did not start:\n{log.read_text()}")

    def stop(self) -> None:
        self.process.send_signal(self.stop_signal)
        self.process.wait(60)


class Postgres(Service):
    program = "postgres"
    # A "fast" shutdown, as systemd's restart makes: it ends every connection.
    stop_signal = signal.SIGINT

    def prepare(self) -> None:
        if os.geteuid() == 0:
            # PostgreSQL will not run as root.
            self.run_as = {"user": "postgres", "group": "postgres"}
            shutil.chown(self.folder, **self.run_as)
        options = ["--auth=trust", "--username=letterloft", "--encoding=UTF8", "--no-sync"]
        initdb = [find_program("initdb"), *options, "data"]
        subprocess.run(initdb, cwd=self.folder, check=True, capture_output=True, **self.run_as)

    def arguments(self) -> list[str]:
        # Tests roll their rows back. Autovacuum would see empty tables, and mislead the planner.
        options = ["-c", "autovacuum=off"]
        # No test cuts the machine's power.
        options += ["-c", "fsync=off"]
        return ["-D", "data", "-h", "127.0.0.1", "-p", str(self.port), "-k", "", *options]

    def connect(self) -> None:
        psycopg.connect(self.url("postgres")).close()

    def url(self, database: str) -> str:
        return f"postgres://letterloft@127.0.0.1:{self.port}/{database}"

    def new_database(self, template: str = "template1") -> str:
        """The address of a database, which is empty unless it copies another."""
        name = f"site_{secrets.token_hex(4)}"
        with psycopg.connect(self.url("postgres"), autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name} TEMPLATE {template}")
        return self.url(name)

    def migrated_database(self) -> str:
        """The address of a database that has its tables, since making them takes seconds."""
        return self.new_database(self._migrated)

    @cached_property
    def _migrated(self) -> str:
        address = self.new_database()
        load = [find_program("psql"), "--set=ON_ERROR_STOP=1", "--single-transaction", "--file"]
        subprocess.run(
            [*load, made_once("sql", self._dump_migrated), address], check=True, capture_output=True
        )
        return address.rpartition("/")[2]

    def _dump_migrated(self, folder: Path) -> Path:
        address, dump = self.new_database(), folder / "dump"
        Site(folder, DATABASE_URL=address).manage("migrate", "--skip-checks")
        subprocess.run([find_program("pg_dump"), "--file", dump, address], check=True)
        return dump


class Redis(Service):
    program = "redis-server"

    def arguments(self) -> list[str]:
        return ["--bind", "127.0.0.1", "--port", str(self.port), "--save", ""]

    @property
    def url(self) -> str:
        return f"redis://127.0.0.1:{self.port}/0"


class Nginx(Service):
    """Give it a `server` block before entering."""

    program = "nginx"
    server = ""

    def prepare(self) -> None:
        # Started as root, its workers are nobody, and buffer large requests here.
        self.folder.chmod(0o755)
        kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
        buffers = "".join(f"{kind}_temp_path {kind};\n" for kind in kinds)
        (self.folder / "nginx.conf").write_text(
            f"daemon off; pid pid; events {{}}\nhttp {{ access_log off;\n{buffers}{self.server} }}"
        )

    def arguments(self) -> list[str]:
        return ["-p", str(self.folder), "-c", "nginx.conf", "-e", "stderr"]


def main() -> None:
    with Postgres() as postgres, Redis() as redis:
        addresses = {"DATABASE_URL": postgres.new_database(), "REDIS_URL": redis.url}
        status = subprocess.call(sys.argv[1:], env=os.environ | addresses)
    sys.exit(status)


if __name__ == "__main__":
    main()
