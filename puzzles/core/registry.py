"""The installed games, and the kinds of puzzle."""

from functools import cache
from typing import TYPE_CHECKING, Any

from django.apps import AppConfig, apps

from puzzles.kit import Game

if TYPE_CHECKING:
    from puzzles.core.kinds import Kind

KINDS: dict[str, "Kind"] = {}


class GameConfig(AppConfig):
    """The app config of a game. Listing the app in INSTALLED_APPS is all that installs it."""

    default = False
    game: Game[Any]


def game_apps() -> list[GameConfig]:
    return [app for app in apps.get_app_configs() if isinstance(app, GameConfig)]


@cache
def games() -> dict[str, Game[Any]]:
    return {app.game.slug: app.game for app in game_apps()}


def register_kind(kind: "Kind") -> None:
    KINDS[kind.name] = kind


def kind_named(name: str) -> "Kind":
    """A kind whose app is not installed gets the one with no name, which lets nobody in."""
    return KINDS.get(name) or KINDS[""]


def kind_choices() -> list[tuple[str, str]]:
    return [(name, name.capitalize()) for name in KINDS if name]
