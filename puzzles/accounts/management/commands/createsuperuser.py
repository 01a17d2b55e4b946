from django.contrib.auth.management.commands import createsuperuser

from puzzles.accounts.usernames import users_known_as


class Command(createsuperuser.Command):
    """Django's own, which would allow both Ann and ann."""

    def _validate_username(self, username: str, *args: str) -> str | None:
        if users_known_as(username):
            return "That username is already taken."
        return super()._validate_username(username, *args)  # type: ignore[misc, no-any-return]
