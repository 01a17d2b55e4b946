from django.apps import AppConfig


class DuelsConfig(AppConfig):
    name = "puzzles.together.duels"

    def ready(self) -> None:
        from puzzles.core.registry import register_kind
        from puzzles.together.duels import receivers  # noqa: F401
        from puzzles.together.duels.kind import DUEL

        register_kind(DUEL)
