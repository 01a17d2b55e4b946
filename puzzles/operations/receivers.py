from django.core.signals import request_finished, request_started
from django.db import connection

if connection.vendor == "postgresql":
    from puzzles.operations.postgresql.watchdog import watchdog

    request_started.connect(watchdog.request_started)
    request_finished.connect(watchdog.request_finished)
