"""Which language the interface speaks. The words have one language, whoever is reading."""

from collections.abc import Callable
from functools import cache
from gettext import GNUTranslations
from pathlib import Path

from django.conf import settings
from django.http import HttpRequest, HttpResponseBase
from django.utils import translation

Handler = Callable[[HttpRequest], HttpResponseBase]

# The language of the source, and so of the admin, commands and logs.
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
    if request.path_info.startswith("/admin/"):
        return ENGLISH
    chosen = request.COOKIES.get(settings.LANGUAGE_COOKIE_NAME)
    return chosen if chosen and chosen in offered_languages() else settings.LANGUAGE_CODE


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
