from typing import Any

from django.core.management import call_command
from django.core.management.base import CommandParser
from django.db import connections
from granian.constants import Interfaces
from granian.server import Server

from lexicon.commands import PlainCommand, whole_number
from puzzles.accounts.first_admin import first_admin_advice
from puzzles.core.dealing import first_date
from puzzles.core.warmup import warm_up


class Command(PlainCommand):
    help = "Migrate, collect static files and serve the site."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--host", default="127.0.0.1")
        parser.add_argument("--port", type=whole_number(1, 65535), default=8000)
        parser.add_argument("--workers", type=whole_number(1, 256), default=2)

    def handle(self, *args: Any, host: str, port: int, workers: int, **options: Any) -> None:
        call_command("migrate", verbosity=0)
        call_command("createcachetable")
        call_command("collectstatic", interactive=False, verbosity=0)
        first_date()
        warm_up()
        self.stdout.write(first_admin_advice(), ending="")
        # The workers are forked, and must not share a connection.
        connections.close_all()
        self.stdout.write(f"Letterloft is at http://{host}:{port}/")
        self.stdout.flush()
        Server(
            "puzzles.wsgi:application",
            address=host,
            port=port,
            interface=Interfaces.WSGI,
            workers=workers,
            blocking_threads=3,
            websockets=False,
        ).serve()
