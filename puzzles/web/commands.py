"""The base of Letterloft's commands: one clear line on failure, and `--json` for programs."""

import json
from argparse import ArgumentParser, ArgumentTypeError
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any, NoReturn

from django.core.management import call_command
from django.core.management.base import BaseCommand, CommandError, CommandParser
from django.db import connection
from django.db.migrations.executor import MigrationExecutor
from django.db.migrations.recorder import MigrationRecorder

from puzzles.web.locks import schema_lock

Action = Callable[..., None]


class OneLineParser(CommandParser):
    def error(self, message: str) -> NoReturn:
        if self.called_from_command_line:
            self.exit(2, f"Error: {message}\n")
        raise CommandError(message)


class PlainCommand(BaseCommand):
    requires_system_checks: list[str] = []
    as_json = False

    def create_parser(self, prog_name: str, subcommand: str, **kwargs: Any) -> CommandParser:
        # Django chooses its parser's class, so ours takes over that parser's arguments.
        stock = super().create_parser(prog_name, subcommand, **kwargs)
        return OneLineParser(
            parents=[stock],
            add_help=False,
            prog=stock.prog,
            description=stock.description,
            epilog=stock.epilog,
            formatter_class=stock.formatter_class,
            missing_args_message=stock.missing_args_message,
            called_from_command_line=stock.called_from_command_line,
        )

    def execute(self, *args: Any, **options: Any) -> str | None:
        self.as_json = options.get("json", False)
        return super().execute(*args, **options)

    def report(self, record: Mapping[str, object], for_people: str) -> None:
        self.stdout.write(json.dumps(record) if self.as_json else for_people)


class ActionCommand(PlainCommand):
    """A command with sub-commands, each a method that takes the parsed options."""

    def add_arguments(self, parser: CommandParser) -> None:
        self._actions = parser.add_subparsers(
            dest="action", required=True, parser_class=OneLineParser
        )
        self.add_actions()

    def add_actions(self) -> None:
        raise NotImplementedError

    def add_action(self, name: str, method: Action) -> ArgumentParser:
        parser: ArgumentParser = self._actions.add_parser(name, help=method.__doc__)
        parser.set_defaults(method=method)
        add_json_flag(parser)
        return parser

    def handle(self, *args: Any, method: Action, **options: Any) -> None:
        method(**options)


def ensure_database() -> None:
    """Quietly make whatever tables are missing, so that a command works on an empty data folder."""
    # Not at the top, since `letterloft` imports this module before any model can be loaded.
    from lexicon.language_check import check_database_language

    with schema_lock():
        check_database_language()
        if needs_migrating():
            call_command("migrate", interactive=False, verbosity=0)
        call_command("createcachetable", verbosity=0)


def needs_migrating() -> bool:
    executor = MigrationExecutor(connection)
    return bool(executor.migration_plan(executor.loader.graph.leaf_nodes()))


def require_site() -> None:
    """For a command that makes no sense on a blank site, where a setting is probably mistyped."""
    name = connection.settings_dict["NAME"]
    is_file = connection.vendor == "sqlite"
    # Connecting to SQLite would make the file.
    if (is_file and not Path(name).exists()) or not MigrationRecorder(connection).has_table():
        where = name if is_file else f"the database {name}"
        raise CommandError(
            f"There is no site in {where}. Check LETTERLOFT_DATA_DIR and DATABASE_URL."
        )


def add_json_flag(parser: ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print one JSON object a line")


def whole_number(lowest: int, highest: int) -> Callable[[str], int]:
    """An argparse type."""

    def parse(text: str) -> int:
        try:
            if lowest <= int(text) <= highest:
                return int(text)
        except ValueError:
            pass
        raise ArgumentTypeError(f"{text!r} is not a whole number from {lowest} to {highest}")

    return parse
