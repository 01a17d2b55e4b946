from django.apps import AppConfig


class DuelsConfig(AppConfig):
    name = "puzzles.duels"

    def ready(self) -> None:
        from puzzles.core.registry import register_kind
        from puzzles.duels import receivers  # noqa: F401
        from puzzles.duels.kind import DUEL

        register_kind(DUEL)
