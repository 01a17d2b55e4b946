from typing import Any

from django.contrib.auth.models import User
from django.core.management.base import CommandError, CommandParser

from puzzles.plumbing.commands import PlainCommand, ensure_database


class Command(PlainCommand):
    help = "Make an existing account a superuser."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("username")

    def handle(self, *args: Any, username: str, **options: Any) -> None:
        ensure_database()
        users = User.objects.filter(username=username, is_active=True)
        if not users.update(is_staff=True, is_superuser=True):
            raise CommandError(f"No active account is called {username!r}. Log in once first.")
        self.stdout.write(f"{username} is now an admin.")
