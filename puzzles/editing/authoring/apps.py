from django.apps import AppConfig


class AuthoringConfig(AppConfig):
    name = "puzzles.editing.authoring"
    verbose_name = "Authored puzzles"

    def ready(self) -> None:
        from puzzles.core.registry import register_kind
        from puzzles.editing.authoring import receivers  # noqa: F401
        from puzzles.editing.authoring.kind import AUTHORED

        register_kind(AUTHORED)
