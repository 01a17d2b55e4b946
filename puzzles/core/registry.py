"""Finds the installed games."""

from functools import cache
from typing import Any

from django.apps import AppConfig, apps

from puzzles.core.game import Game


class GameConfig(AppConfig):
    """The app config of a game. Listing the app in INSTALLED_APPS is all that installs it."""

    default = False
    game: Game[Any]


def game_apps() -> list[GameConfig]:
    return [app for app in apps.get_app_configs() if isinstance(app, GameConfig)]


@cache
def games() -> dict[str, Game[Any]]:
    return {app.game.slug: app.game for app in game_apps()}
