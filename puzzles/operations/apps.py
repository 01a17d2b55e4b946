from django.apps import AppConfig
from django.contrib.staticfiles import apps as static_apps
from django.core import checks

from puzzles.operations.checks import TAG, check_settings


class OperationsConfig(AppConfig):
    name = "puzzles.operations"

    def ready(self) -> None:
        checks.register(check_settings, TAG)


class LeanStaticFilesConfig(static_apps.StaticFilesConfig):
    """Takes the place of django.contrib.staticfiles. Unused builds of htmx are slow to compress."""

    default = False
    ignore_patterns = [
        *static_apps.StaticFilesConfig.ignore_patterns,
        *("htmax-*", "htmx-4*", "htmx-2.js", "django_htmx/ext/*"),
    ]
