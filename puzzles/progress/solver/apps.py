from django.apps import AppConfig


class SolverConfig(AppConfig):
    name = "puzzles.progress.solver"

    def ready(self) -> None:
        from puzzles.core.registry import register_kind
        from puzzles.progress.solver.kind import CUSTOM

        register_kind(CUSTOM)
