from django.apps import AppConfig


class AuthoringConfig(AppConfig):
    name = "puzzles.editing.authoring"
    verbose_name = "Authored puzzles"
