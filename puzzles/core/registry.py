"""The installed games, and the kinds of puzzle."""

from functools import cache
from typing import TYPE_CHECKING, Any

from django.apps import AppConfig, apps
from django.conf import settings
from django.core.exceptions import ImproperlyConfigured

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
def all_games() -> dict[str, Game[Any]]:
    """Also those that are switched off, whose stored puzzles must still be understood."""
    return {app.game.slug: app.game for app in game_apps()}


def games() -> dict[str, Game[Any]]:
    """The games that are on."""
    return _chosen(settings.GAMES) or all_games()


@cache
def _chosen(slugs: tuple[str, ...]) -> dict[str, Game[Any]]:
    try:
        return {slug: all_games()[slug] for slug in slugs}
    except KeyError as unknown:
        raise ImproperlyConfigured(
            f"LETTERLOFT_GAMES must list some of {', '.join(all_games())}, not {unknown}."
        ) from None


def register_kind(kind: "Kind") -> None:
    KINDS[kind.name] = kind


def kind_named(name: str) -> "Kind":
    """A kind whose app is not installed gets the one with no name, which lets nobody in."""
    return KINDS.get(name) or KINDS[""]


def kind_choices() -> list[tuple[str, str]]:
    return [(name, name.capitalize()) for name in KINDS if name]
