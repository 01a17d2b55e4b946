from django.apps import AppConfig


class CoreConfig(AppConfig):
    name = "puzzles.core"
    verbose_name = "Puzzles"

    def ready(self) -> None:
        from puzzles.core import adoption, export  # noqa: F401
