from typing import Any

from django.conf import settings
from django.core.management.base import CommandError, CommandParser

from puzzles.accounts.resets import make_reset_link
from puzzles.accounts.usernames import active_user
from puzzles.web.commands import PlainCommand, ensure_database, require_site


class Command(PlainCommand):
    help = "Print a link with which an account's owner chooses a new password."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("username")

    def handle(self, *args: Any, username: str, **options: Any) -> None:
        if settings.OIDC_ONLY:
            raise CommandError("Single sign-on is this site's only way in, so no password works.")
        require_site()
        ensure_database()
        user = active_user(username)
        where = "" if settings.PUBLIC_URL else " Put the site's address in front of it."
        self.stdout.write(f"This link for {user.username} works once, for three days.{where}")
        self.stdout.write(make_reset_link(user))
