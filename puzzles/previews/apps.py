from django.apps import AppConfig


class PreviewsConfig(AppConfig):
    name = "puzzles.previews"
    verbose_name = "Dailies"
