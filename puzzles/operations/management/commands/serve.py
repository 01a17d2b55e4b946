import signal
import sys
from collections.abc import Iterable
from importlib import import_module
from typing import Any

from django.conf import settings
from django.core.cache import cache
from django.core.management.base import CommandError, CommandParser
from django.db import connections
from django.urls import get_resolver, is_valid_path, reverse

from lexicon.live import lists_are_cached
from puzzles.accounts.first_admin import first_admin_advice
from puzzles.core.links import names_on_network
from puzzles.operations import addresses
from puzzles.operations.secret import adopt_secret_key
from puzzles.operations.server import WORKERS, Server
from puzzles.operations.subcommands import running_command
from puzzles.operations.timer import HousekeepingTimer
from puzzles.web.commands import PlainCommand, needs_migrating, whole_number
from puzzles.web.locks import schema_lock, site_lock


class Command(PlainCommand):
    help = "Migrate, collect static files, serve the site, and do its daily housekeeping."

    def add_arguments(self, parser: CommandParser) -> None:
        add = parser.add_argument
        add("--host", default="127.0.0.1", help="0.0.0.0 lets other devices in")
        add("--port", type=whole_number(1, 65535), default=8000)
        add(
            "--workers",
            type=whole_number(1, 256),
            default=WORKERS,
            help="one for each core, or more if PostgreSQL is on another machine",
        )
        add("--access-log", action="store_true", help="log every request")
        add("--new-secret-key", action="store_true", help="make this key the whole site's")

    def handle(self, *args: Any, host: str, port: int, workers: int, **options: Any) -> None:
        # Until granian takes the signal over.
        signal.signal(signal.SIGTERM, lambda *_: sys.exit())
        with addresses.reserve_port(host, port) as address, site_lock(alone=False):
            if not _is_prepared():
                _prepare_in_child(options["traceback"])
            if options["new_secret_key"]:
                adopt_secret_key()
            import_module("puzzles.wsgi")
            # Logs a warning now if Redis is away.
            cache.get("health")
            greeting = _where(address, port) + _path_advice() + _mail_advice()
            greeting += first_admin_advice()
            connections.close_all()
            housekeeping = HousekeepingTimer()

            def when_serving() -> None:
                self.say(greeting)
                if settings.HOUSEKEEPING:
                    housekeeping.start()

            try:
                Server(address, port, workers, options["access_log"], when_serving).run()
            finally:
                housekeeping.stop()
        self.say("Letterloft has stopped.\n")

    def say(self, lines: str) -> None:
        self.stdout.write(lines, ending="")
        self.stdout.flush()


def _is_prepared() -> bool:
    with schema_lock():
        return not needs_migrating() and lists_are_cached()


def _prepare_in_child(traceback: bool) -> None:
    """Done here, migrating and parsing would leave every worker 40 MB larger for good."""
    with running_command("prepare", *(["--traceback"] if traceback else [])) as child:
        status = child.wait()
    if status < 0:
        raise CommandError(f"Preparing the site was ended by signal {-status}.")
    if status:
        # It has said why.
        sys.exit(status)


def _where(address: str, port: int) -> str:
    local = addresses.local_address(address)
    here = addresses.url(local, port)
    if settings.PUBLIC_URL:
        return f"Letterloft is at {settings.PUBLIC_URL}{reverse('home')} (listening on {here})\n"
    names = names_on_network() if local != address else []
    others = "".join(f"On this network: {addresses.url(name, port)}\n" for name in names)
    return f"Letterloft is at {here}\n{others}"


def _path_advice() -> str:
    """On a site at /stats, /stats/ is its first page or, with the path stripped, its stats."""
    path = settings.PUBLIC_PATH
    if path and _begins_own_address(f"{path}/"):
        return (
            f"The path of LETTERLOFT_URL, {path}, also begins some of the site's own addresses, "
            "so the proxy must not strip it.\n"
        )
    return ""


def _begins_own_address(start: str) -> bool:
    entries: Iterable[Any] = get_resolver().reverse_dict.values()
    routes = (f"/{forms[0][0]}" for forms, *_ in entries)
    is_prefix = any(route.startswith(start) for route in (*routes, "/static/"))
    return is_prefix or bool(is_valid_path(start))


def _mail_advice() -> str:
    if "smtp" in settings.EMAIL_BACKEND and not settings.PUBLIC_URL:
        return "No mail is sent until you set LETTERLOFT_URL, which its links need.\n"
    return ""
