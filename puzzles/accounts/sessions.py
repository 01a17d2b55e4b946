"""Django's sessions, read by plain SQL. Every move reads one."""

from typing import Any

from django.contrib.sessions.backends import db
from django.db import connection
from django.utils import timezone

from puzzles.plumbing import sql


# Stored sessions are signed with the class's name, so it must stay the same as Django's.
class SessionStore(db.SessionStore):
    def load(self) -> dict[str, Any]:
        found = sql.rows(
            "SELECT session_data FROM django_session WHERE session_key = %s AND expire_date > %s",
            self.session_key,
            connection.ops.adapt_datetimefield_value(timezone.now()),
        )
        # Django's own way also forgets a key that has expired or was made up.
        return self.decode(found[0][0]) if found else super().load()
