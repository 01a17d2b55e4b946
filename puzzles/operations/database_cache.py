"""The cache in the database, where allauth counts logins."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

from django.core.cache.backends.db import DatabaseCache
from django.db import OperationalError, connection, transaction


class StrictDatabaseCache(DatabaseCache):
    """Django's own hides a failed write, which allauth then reports as too many tries."""

    def add(self, *args: Any, **kwargs: Any) -> bool:
        with _raising_failures():
            return super().add(*args, **kwargs)

    def set(self, *args: Any, **kwargs: Any) -> None:
        with _raising_failures():
            super().set(*args, **kwargs)


@contextmanager
def _raising_failures() -> Iterator[None]:
    failures = []

    def note_failure(execute: Callable[..., Any], *args: Any) -> Any:
        try:
            return execute(*args)
        except OperationalError as error:
            failures.append(error)
            raise

    # SQLite fails as it commits. With a transaction of ours, that happens outside Django's `try`.
    with transaction.atomic(savepoint=False), connection.execute_wrapper(note_failure):
        yield
        if failures:
            raise failures[0]
