from django.apps import AppConfig


class AppealsConfig(AppConfig):
    name = "puzzles.appeals"
