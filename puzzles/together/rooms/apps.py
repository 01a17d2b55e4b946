from django.apps import AppConfig


class RoomsConfig(AppConfig):
    name = "puzzles.together.rooms"

    def ready(self) -> None:
        from puzzles.core.registry import register_kind
        from puzzles.together.rooms import receivers  # noqa: F401
        from puzzles.together.rooms.kind import ROOM, TEAM

        register_kind(ROOM)
        register_kind(TEAM)
