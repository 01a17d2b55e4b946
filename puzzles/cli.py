"""The `letterloft` command."""

import os
import sys
from importlib.metadata import version

import django
from django.conf import settings
from django.core.exceptions import ImproperlyConfigured
from django.core.management import CommandError, execute_from_command_line
from django.db import DatabaseError, OperationalError

from lexicon.words import WordListError
from puzzles.operations import disk
from puzzles.operations.checks import stop_on_bad_settings
from puzzles.web.commands import ensure_database, require_site

# Django's own commands that would fail on an empty data folder. Ours see to that themselves.
NEED_SITE = {"changepassword", "clearsessions", "dumpdata"}
NEED_TABLES = {*NEED_SITE, "createsuperuser", "loaddata", "shell"}


def main() -> None:
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "puzzles.settings")
    try:
        _run(sys.argv)
    except (CommandError, ImproperlyConfigured, WordListError) as error:
        sys.exit(f"Error: {error}")
    except KeyboardInterrupt:
        sys.exit(130)
    except BrokenPipeError:
        # A reader such as `head` has left. Python would complain again as it flushes at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        sys.exit(141)
    except (DatabaseError, OSError) as error:
        if "--traceback" in sys.argv:
            raise
        sys.exit(f"Error: {_explain(error)}")


def _run(arguments: list[str]) -> None:
    if arguments[1:] in (["--version"], ["version"]):
        print("Letterloft", version("letterloft"))
        return
    # Left to itself, Django would hide a bad setting behind "Unknown command".
    django.setup()
    stop_on_bad_settings()
    if NEED_TABLES & set(arguments[1:2]) and not {"-h", "--help"} & set(arguments):
        if arguments[1] in NEED_SITE:
            require_site()
        ensure_database()
    execute_from_command_line(arguments)


def _explain(error: DatabaseError | OSError) -> str:
    cause = str(error).strip().partition("\n")[0].rstrip(".")
    if isinstance(error, OSError):
        return f"{error.filename}: {error.strerror}." if error.filename else f"{cause}."
    database = settings.DATABASES["default"]
    if disk.is_cause_of(error):
        return f"The disk that holds the database {database['NAME']} is full. Make room on it."
    if "sqlite" in database["ENGINE"]:
        return f"Cannot use the database {database['NAME']}: {cause}."
    hint = " Check DATABASE_URL." if isinstance(error, OperationalError) else ""
    return f"Cannot use the database: {cause}.{hint}"
