from django.apps import AppConfig


class RecapConfig(AppConfig):
    name = "puzzles.progress.recap"
    label = "review"
