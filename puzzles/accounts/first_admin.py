"""Tells the owner of a new site how to get into its admin."""

import os
import shlex
import shutil
import sys
from pathlib import Path

from django.conf import settings
from django.contrib.auth.models import User


def first_admin_advice() -> str:
    """Lines to print at start, or nothing once there is an admin."""
    if User.objects.filter(is_superuser=True, is_active=True).exists():
        return ""
    arguments = ["promote", "USERNAME"] if settings.OIDC_ONLY else ["createsuperuser"]
    first = "log in once and " if settings.OIDC_ONLY else ""
    command = shlex.join([*_launcher(), *arguments])
    # Another terminal may lack these. The database's address can hold a password, so is not shown.
    if os.environ.get("LETTERLOFT_DATA_DIR"):
        command = f"LETTERLOFT_DATA_DIR={shlex.quote(str(settings.DATA_DIR))} {command}"
    database = ", with the same DATABASE_URL" if os.environ.get("DATABASE_URL") else ""
    return (
        f"There is no admin yet. To make one, {first}run this in another terminal{database}:\n"
        f"    {command}\n"
        "Then log in at /admin/.\n"
    )


def _launcher() -> list[str]:
    """What started this process: the installed command, or Python and a checkout's manage.py."""
    script = Path(sys.argv[0])
    return [sys.executable, str(script.resolve())] if script.suffix == ".py" else [_name(script)]


def _name(program: Path) -> str:
    """The bare name if the shell would find this very program by it, else the whole path."""
    found = shutil.which(program.name)
    path = program.resolve()
    return program.name if found and Path(found).resolve() == path else str(path)
