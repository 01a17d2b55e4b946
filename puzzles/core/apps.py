from django.apps import AppConfig
from django.utils import translation
from django.utils.module_loading import autodiscover_modules
from django.utils.translation import gettext_lazy

from puzzles.core.registry import games
from puzzles.kit.text import use_translator
from puzzles.web.i18n import ENGLISH


class CoreConfig(AppConfig):
    name = "puzzles.core"
    verbose_name = gettext_lazy("Puzzles")

    def ready(self) -> None:
        from puzzles.core import kinds  # noqa: F401

        for module in ("kind", "player_data", "receivers"):
            autodiscover_modules(module)
        # A bad LETTERLOFT_GAMES stops the start, and not the first page.
        games()
        use_translator(translation)
        # For commands. Each request chooses its own language.
        translation.activate(ENGLISH)
