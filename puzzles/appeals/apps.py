from django.apps import AppConfig


class AppealsConfig(AppConfig):
    name = "puzzles.appeals"
    verbose_name = "From players"

    def ready(self) -> None:
        from puzzles.appeals import answering, ownership, refusals  # noqa: F401
