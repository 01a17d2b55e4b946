from django.apps import AppConfig
from django.contrib.staticfiles import apps as static_apps
from django.core.signals import request_finished, request_started
from django.db import connection


class OperationsConfig(AppConfig):
    name = "puzzles.operations"

    def ready(self) -> None:
        if connection.vendor == "postgresql":
            from puzzles.operations.postgresql.watchdog import watchdog

            request_started.connect(watchdog.request_started)
            request_finished.connect(watchdog.request_finished)


class LeanStaticFilesConfig(static_apps.StaticFilesConfig):
    """Takes the place of django.contrib.staticfiles. Unused builds of htmx are slow to compress."""

    default = False
    ignore_patterns = [
        *static_apps.StaticFilesConfig.ignore_patterns,
        *("htmax-*", "htmx-4*", "htmx-2.js", "django_htmx/ext/*"),
    ]
