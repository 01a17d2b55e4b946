"""Keeps a site to one secret key, which nobody could guess."""

import re

from django.conf import settings
from django.core.exceptions import ImproperlyConfigured
from django.db import connection
from django.utils.crypto import salted_hmac

from puzzles.operations.models import KeyMark

SHORTEST_KEY = 32
FEWEST_DIFFERENT_CHARACTERS = 10
PLACEHOLDER = re.compile(
    "change.?(me|this)|example|insecure|password|replace|secret.?key|abcdefgh|12345678", re.I
)


def fingerprint(secret: str | None = None) -> str:
    """Of the key in use, unless another is given."""
    return salted_hmac("key mark", "", secret, algorithm="sha256").hexdigest()


def is_guessable(key: str) -> bool:
    is_plain = len(key) < SHORTEST_KEY or len(set(key)) < FEWEST_DIFFERENT_CHARACTERS
    return is_plain or PLACEHOLDER.search(key) is not None


def check_secret_key() -> None:
    if is_guessable(settings.SECRET_KEY):
        raise ImproperlyConfigured(
            "The secret key could be guessed, and with it anyone could log in as anyone. Set "
            "LETTERLOFT_SECRET_KEY to what `openssl rand -hex 32` prints, and start once with "
            "serve --new-secret-key. Everyone will have to log in again."
        )
    # With two keys, every other request would log a player out. SQLite means one machine.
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
