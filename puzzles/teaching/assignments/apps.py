from django.apps import AppConfig
from django.utils.module_loading import autodiscover_modules


class AssignmentsConfig(AppConfig):
    name = "puzzles.teaching.assignments"

    def ready(self) -> None:
        autodiscover_modules("activities")
