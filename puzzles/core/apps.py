from django.apps import AppConfig
from django.utils import translation

from puzzles.kit.text import use_translator
from puzzles.plumbing.interface import ENGLISH


class CoreConfig(AppConfig):
    name = "puzzles.core"
    verbose_name = "Puzzles"

    def ready(self) -> None:
        from puzzles.core import receivers  # noqa: F401
        from puzzles.core.kinds import DAILY, PRACTICE, UNKNOWN
        from puzzles.core.registry import games, register_kind

        for kind in (UNKNOWN, DAILY, PRACTICE):
            register_kind(kind)
        # A bad LETTERLOFT_GAMES stops the start, and not the first page.
        games()
        use_translator(translation)
        # For commands. Each request chooses its own language.
        translation.activate(ENGLISH)
