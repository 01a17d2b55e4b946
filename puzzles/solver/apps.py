from django.apps import AppConfig


class SolverConfig(AppConfig):
    name = "puzzles.solver"

    def ready(self) -> None:
        from puzzles.core.access import GATES
        from puzzles.core.models import Puzzle
        from puzzles.solver.spoilers import custom_gate

        GATES[Puzzle.Kind.CUSTOM] = custom_gate
