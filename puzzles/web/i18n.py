"""Which language the interface speaks. The words have one language, whoever is reading."""

from collections.abc import Callable
from functools import cache, wraps
from gettext import GNUTranslations
from pathlib import Path
from typing import Any

from django.conf import settings
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.utils import translation

Handler = Callable[[HttpRequest], HttpResponseBase]

# The language of the source, and so of commands and logs.
ENGLISH = "en"
CATALOGUE = "LC_MESSAGES/django.mo"
# The context of every message that comes from a script.
SCRIPT = "script"


def interface_language(get_response: Handler) -> Handler:
    """Speaks the language chosen in Settings, or else the site's. It needs no session or query."""

    def middleware(request: HttpRequest) -> HttpResponseBase:
        with translation.override(_language_for(request)):
            return get_response(request)

    return middleware


def _language_for(request: HttpRequest) -> str:
    # A pupil has no Settings, so the choice is that of whoever had the tablet before.
    chosen = "" if request.COOKIES.get(settings.PUPIL_COOKIE_NAME) else chosen_language(request)
    return chosen or str(settings.LANGUAGE_CODE)


def chosen_language(request: HttpRequest) -> str:
    chosen = request.COOKIES.get(settings.LANGUAGE_COOKIE_NAME)
    return chosen if chosen and chosen in offered_languages() else ""


def in_site_language(view: Callable[..., HttpResponse]) -> Callable[..., HttpResponse]:
    """For a page that a pupil meets before they are signed in."""

    @wraps(view)
    def switched(request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        # It holds for an error page too, until the middleware switches back.
        translation.activate(settings.LANGUAGE_CODE)
        return view(request, *args, **kwargs)

    return switched


def offered_languages() -> list[str]:
    """English and each language that has a catalogue, with the site's own in the site's dialect."""
    site = settings.LANGUAGE_CODE
    return [site if site.startswith(f"{code}-") else code for code in (ENGLISH, *_catalogued())]


def _catalogued() -> list[str]:
    found = Path(settings.LOCALE_PATHS[0]).glob(f"*/{CATALOGUE}")
    return sorted(translation.to_language(path.parts[-3]) for path in found)


def own_name(language: str) -> str:
    with translation.override(language):
        # Translators: not the word for English, but your language's own name, such as "Deutsch".
        return translation.pgettext("name of this language", "English")


@cache
def script_messages(language: str) -> dict[str, list[str]]:
    """The forms of each message that scripts show, by its English. English itself needs none."""
    path = Path(settings.LOCALE_PATHS[0], translation.to_locale(language), CATALOGUE)
    if not path.exists():
        return {}
    with path.open("rb") as file:
        entries = vars(GNUTranslations(file))["_catalog"]
    messages: dict[str, list[str]] = {}
    for key, text in entries.items():
        # Each form of a plural has a key of its own, with its number.
        context, _, english = (key if isinstance(key, str) else key[0]).partition("\x04")
        if context == SCRIPT:
            messages.setdefault(english, []).append(text)
    return messages
