from django.apps import AppConfig


class LeaderboardsConfig(AppConfig):
    name = "puzzles.leaderboards"

    def ready(self) -> None:
        from puzzles.leaderboards import receivers  # noqa: F401
