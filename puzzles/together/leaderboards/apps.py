from django.apps import AppConfig


class LeaderboardsConfig(AppConfig):
    name = "puzzles.together.leaderboards"

    def ready(self) -> None:
        from puzzles.together.leaderboards import receivers  # noqa: F401
