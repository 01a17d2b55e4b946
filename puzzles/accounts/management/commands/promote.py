from typing import Any

from django.core.management.base import CommandParser

from puzzles.accounts.usernames import active_user
from puzzles.web.commands import PlainCommand, ensure_database, require_site


class Command(PlainCommand):
    help = "Make an existing account a superuser."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("username")

    def handle(self, *args: Any, username: str, **options: Any) -> None:
        require_site()
        ensure_database()
        user = active_user(username, advice="Log in once first.")
        user.is_staff = user.is_superuser = True
        user.save(update_fields=["is_staff", "is_superuser"])
        self.stdout.write(f"{user.username} is now an admin.")
