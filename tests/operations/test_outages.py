import logging

from django.db import OperationalError

from puzzles.operations import logs
from puzzles.progress.recap import recap


def test_a_database_error_while_an_ending_renders_is_a_503(alice, monkeypatch):
    table = alice.open("/hive/daily/")

    def fail(*arguments, **options):
        raise OperationalError("gone away")

    monkeypatch.setattr(recap.Recap, "__init__", fail)
    reply = table.send({"kind": "end"})
    assert (reply.status_code, "The database is away" in reply.text) == (503, True)


def test_an_outage_is_logged_once_a_minute_and_other_errors_always(monkeypatch):
    passes = logs.OutageFilter().filter

    def logged(message, status):
        return passes(logging.makeLogRecord({"msg": message, "status_code": status}))

    assert [logged("full", 503), logged("full", 503), logged("away", 503)] == [True, False, True]
    assert [logged("fault", 500), logged("fault", 500)] == [True, True]
    monkeypatch.setattr(logs, "QUIET_SECONDS", 0)
    assert logged("full", 503)
