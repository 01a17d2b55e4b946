"""The installed games, and the kinds of puzzle."""

from dataclasses import dataclass
from functools import cache
from typing import Any, Protocol, TypeVar

from django.apps import AppConfig, apps
from django.conf import settings
from django.core.exceptions import ImproperlyConfigured

from puzzles.kit import Game

# This module loads before any model can, so `puzzles.core.models.KINDS` gives these their type.
REGISTERED_KINDS: dict[str, Any] = {}


class Named(Protocol):
    name: str


KindT = TypeVar("KindT", bound=Named)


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


@dataclass(frozen=True)
class Series:
    """A run of dailies, one a day, with its own streak, archive and leaderboards."""

    game: Game[Any]
    # Empty for the game's main daily, and otherwise one of its `extra_daily_modes`.
    name: str = ""

    def __str__(self) -> str:
        return series_key(self.game.slug, self.name)

    @property
    def mode(self) -> str:
        return self.name or self.game.daily_mode

    @property
    def title(self) -> str:
        return self.game.modes[self.name].title if self.name else self.game.title

    @property
    def tagline(self) -> str:
        return self.game.modes[self.name].blurb if self.name else self.game.tagline

    @property
    def lookup(self) -> dict[str, Any]:
        """The filter for its puzzles, when they are also filtered by date."""
        return {"slug": self.game.slug, "series_name": self.name}


def series_key(slug: str, name: str) -> str:
    """A series as addresses write it: SLUG, or SLUG/MODE."""
    return f"{slug}/{name}" if name else slug


def daily_series(game: Game[Any] | None = None) -> dict[str, Series]:
    """The series of one game, or of all that are on, by key. The main ones come first."""
    chosen = [game] if game else games().values()
    extra = (Series(each, name) for each in chosen for name in each.extra_daily_modes)
    return {str(series): series for series in (*map(Series, chosen), *extra)}


def register_kind(kind: KindT) -> KindT:
    """Installs an instance of `puzzles.core.kinds.Kind`."""
    REGISTERED_KINDS[kind.name] = kind
    return kind


def kind_choices() -> list[tuple[str, str]]:
    return [
        (name, str(kind.label or name.capitalize()))
        for name, kind in REGISTERED_KINDS.items()
        if name
    ]
