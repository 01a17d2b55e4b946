"""Keeps the servers of one site to one secret key.

With two, a player would be logged out by every other request, and nothing would say why.
"""

from django.core.exceptions import ImproperlyConfigured
from django.db import connection
from django.utils.crypto import salted_hmac

from puzzles.operations.models import KeyMark


def fingerprint(secret: str | None = None) -> str:
    """Of the key in use, unless another is given."""
    return salted_hmac("key mark", "", secret, algorithm="sha256").hexdigest()


def check_secret_key() -> None:
    # SQLite means one machine, and so one key.
    if connection.vendor == "sqlite":
        return
    mark, _ = KeyMark.objects.get_or_create(pk=1, defaults={"fingerprint": fingerprint()})
    if mark.fingerprint != fingerprint():
        raise ImproperlyConfigured(
            "This database belongs to another secret key. Set LETTERLOFT_SECRET_KEY to the first "
            "server's (see secret-key in its data folder), or change keys: serve --new-secret-key."
        )


def adopt_secret_key() -> None:
    KeyMark.objects.update_or_create(pk=1, defaults={"fingerprint": fingerprint()})
