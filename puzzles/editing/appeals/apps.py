from django.apps import AppConfig


class AppealsConfig(AppConfig):
    name = "puzzles.editing.appeals"
    verbose_name = "From players"

    def ready(self) -> None:
        from puzzles.editing.appeals import receivers  # noqa: F401
