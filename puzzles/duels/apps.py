from django.apps import AppConfig


class DuelsConfig(AppConfig):
    name = "puzzles.duels"

    def ready(self) -> None:
        from puzzles.core.access import GATES
        from puzzles.core.models import Puzzle
        from puzzles.duels import receivers, seats  # noqa: F401

        GATES[Puzzle.Kind.DUEL] = seats.may_start
