from typing import Any

import psycopg
from django.db.backends.postgresql import base

from puzzles.operations.postgresql.watchdog import watchdog


class DatabaseWrapper(base.DatabaseWrapper):
    def get_new_connection(self, conn_params: dict[str, Any]) -> Any:
        if watchdog.frozen:
            # Otherwise each request in the queue would wait out a time-out of its own.
            raise psycopg.OperationalError("PostgreSQL is not answering")
        connection = super().get_new_connection(conn_params)
        watchdog.watch(connection)
        return connection
