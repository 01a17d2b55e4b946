from django.apps import AppConfig


class AccountsConfig(AppConfig):
    name = "puzzles.accounts"

    def ready(self) -> None:
        from puzzles.accounts import receivers  # noqa: F401
