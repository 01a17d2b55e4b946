"""Finds accounts by username or email address, which share the login form's one field.

Names are compared in Python. SQLite knows the case of ASCII letters only, and PostgreSQL goes by
its locale, so `iexact` would give each its own answer.
"""

import unicodedata

from allauth.account.adapter import get_adapter
from django.contrib.auth.models import User
from django.core.management.base import CommandError


def fold(name: str) -> str:
    return unicodedata.normalize("NFKC", name).casefold()


def users_known_as(name: str) -> list[User]:
    """Everyone with this username or email address, in any case."""
    wanted = fold(name)
    rows = User.objects.values_list("pk", "username", "email") if name else []
    found = [pk for pk, username, email in rows if wanted in (fold(username), fold(email))]
    return list(User.objects.filter(pk__in=found).order_by("pk"))


def users_meant_by(login: str) -> list[User]:
    """By username, then by address. Of an old pair such as Élodie and élodie, the one as typed."""
    users = users_known_as(login)
    typed = unicodedata.normalize("NFC", login)
    named = [user for user in users if fold(user.username) == fold(login)]
    named = [user for user in named if user.username == typed] or named
    return named + [user for user in users if user not in named and has_email(user, login)]


def has_email(user: User, email: str) -> bool:
    return fold(user.email) == fold(email)


def check_username_is_free(username: str, owner: User | None = None) -> None:
    if any(user != owner for user in users_known_as(username)):
        raise get_adapter().validation_error("username_taken")


def check_email_is_free(email: str, owner: User | None = None) -> None:
    if any(user != owner for user in users_known_as(email)):
        raise get_adapter().validation_error("email_taken")


def active_user(name: str, advice: str = "") -> User:
    """The one account that a command's argument names."""
    users = [user for user in users_meant_by(name) if user.is_active]
    users = [user for user in users if user.username == name] or users
    if not users:
        raise CommandError(f"No active account is called {name!r}. {advice}".strip())
    if len(users) > 1:
        names = ", ".join(user.username for user in users)
        raise CommandError(f"{name!r} fits more than one account. Give one of: {names}.")
    return users[0]
