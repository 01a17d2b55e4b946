"""Keeps a restore and a server on one data folder apart."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.conf import settings
from django.core.files import locks
from django.core.management import CommandError


@contextmanager
def using_site(*, alone: bool) -> Iterator[None]:
    with (settings.DATA_DIR / "site.lock").open("a+") as file:
        if not locks.lock(file, (locks.LOCK_EX if alone else locks.LOCK_SH) | locks.LOCK_NB):
            raise CommandError(
                "Letterloft is running on this data folder. Stop it first."
                if alone
                else "A backup is being restored. Wait until that has finished."
            )
        yield
