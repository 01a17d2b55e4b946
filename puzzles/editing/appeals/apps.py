from django.apps import AppConfig


class AppealsConfig(AppConfig):
    name = "puzzles.editing.appeals"
    verbose_name = "From players"
