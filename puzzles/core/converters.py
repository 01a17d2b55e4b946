"""Path converters. Importing this module registers them."""

from datetime import date
from typing import Any

from django.urls import register_converter

from puzzles.core.registry import Series, daily_series, games
from puzzles.kit import Game


class GameConverter:
    regex = "[a-z]+"

    def to_python(self, slug: str) -> Game[Any]:
        if slug not in games():
            raise ValueError(slug)
        return games()[slug]

    def to_url(self, game: Game[Any] | str) -> str:
        return str(game)


class SeriesConverter:
    regex = "[a-z]+(?:/[a-z]+)?"

    def to_python(self, key: str) -> Series:
        if key not in daily_series():
            raise ValueError(key)
        return daily_series()[key]

    def to_url(self, series: Series | Game[Any] | str) -> str:
        """A game stands for its main daily."""
        return str(series)


class DateConverter:
    regex = "[0-9]{4}-[0-9]{2}-[0-9]{2}"

    def to_python(self, text: str) -> date:
        return date.fromisoformat(text)

    def to_url(self, day: date | str) -> str:
        return str(day)


register_converter(GameConverter, "game")
register_converter(SeriesConverter, "series")
register_converter(DateConverter, "date")
