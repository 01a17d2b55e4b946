"""The crowd that the site holds on PostgreSQL beside SQLite."""

import os
from pathlib import Path

from django.conf import settings
from django.db import connections

from benchmarks import figures
from benchmarks.crowd import Crowd
from benchmarks.regulars import ENVIRONMENT, make_site
from puzzles import services
from tests.support import scratch
from tests.support.harness import Site
from tests.support.services import Postgres


def main() -> None:
    print("On SQLite")
    with make_site() as site:
        held = Crowd(site).most_held()

    print("On PostgreSQL")
    with Postgres() as postgres:
        address = postgres.new_database()
        with _site(scratch.DATA_DIR / "postgres", DATABASE_URL=address) as site:
            _switch_database(address)
            on_postgres = Crowd(site).most_held()

    figures.at_least(f"On PostgreSQL, {on_postgres} against {held}", on_postgres / held, 0.8, "×")


def _site(folder: Path, **own: str) -> Site:
    """This process logs the players in, so each site needs its key."""
    return Site(folder, workers=2, LETTERLOFT_SECRET_KEY=settings.SECRET_KEY, **ENVIRONMENT, **own)


def _switch_database(address: str) -> None:
    os.environ["DATABASE_URL"] = address
    configured = {"default": services.database("DATABASE_URL", Path())}
    connections.close_all()
    connections.settings = connections.configure_settings(configured)
    del connections["default"]


if __name__ == "__main__":
    main()
