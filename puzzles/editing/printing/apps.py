from django.apps import AppConfig


class PrintingConfig(AppConfig):
    name = "puzzles.editing.printing"
