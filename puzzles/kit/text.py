"""Text for players, from code that does not import Django. It is English until a site says more."""

from gettext import NullTranslations
from typing import Any, Self

_translator = NullTranslations()


def use_translator(translator: Any) -> None:
    """Anything with the three functions below, such as `django.utils.translation`."""
    global _translator
    _translator = translator


def gettext(message: str) -> str:
    return _translator.gettext(message)


def ngettext(singular: str, plural: str, count: int) -> str:
    return _translator.ngettext(singular, plural, count)


def pgettext(context: str, message: str) -> str:
    return _translator.pgettext(context, message)


def gettext_noop(message: str) -> str:
    """Puts a key in the catalogues, for `gettext` to translate wherever it is shown."""
    return message


class Phrase(str):
    """A constant that is English as a value, and translated as it is shown.

    It compares, stores and dumps to JSON as its English, so it can be a key. `str()`, an f-string
    and a template give it in the reader's language.
    """

    _message: str
    _values: dict[str, object]
    _context = ""
    _forms: tuple[str, str, int] | None = None

    def __new__(cls, message: str, /, **values: object) -> Self:
        phrase = super().__new__(cls, message % values if values else message)
        phrase._message, phrase._values = message, values
        return phrase

    @classmethod
    def in_context(cls, context: str, message: str, /, **values: object) -> Self:
        """For English that is translated in more than one way: "Big" as a "mode"."""
        phrase = cls(message, **values)
        phrase._context = context
        return phrase

    @classmethod
    def plural(cls, singular: str, plural: str, count: int, /, **values: object) -> Self:
        phrase = cls(singular if count == 1 else plural, count=count, **values)
        phrase._forms = singular, plural, count
        return phrase

    def __str__(self) -> str:
        if self._forms:
            text = ngettext(*self._forms)
        elif self._context:
            text = pgettext(self._context, self._message)
        else:
            text = gettext(self._message)
        return text % self._values if self._values else text


class Rank(Phrase):
    """The name of a target. A round stores its English, and `Rank(stored)` shows that again."""

    _context = "rank"
