"""System checks of the settings. A failure stops any command, and the server."""

import os
import re
from collections.abc import Iterator
from typing import Any

from django.conf import settings
from django.core import checks
from django.core.exceptions import ImproperlyConfigured

TAG = "settings"
# Not `isprintable`, which refuses no-break spaces and the joiners inside emoji.
IN_A_LINE = r"[^\x00-\x1f\x7f-\x9f\u2028\u2029\ud800-\udfff]"
# For each variable: its setting, what that must match, and the same in words.
FORMATS = {
    "SITE_NAME": ("SITE_NAME", IN_A_LINE + "{1,60}", "be one line of 60 characters at most"),
    "FOOTER_TEXT": ("FOOTER_TEXT", IN_A_LINE + "{0,100}", "be one line of 100 characters at most"),
    "FOOTER_URL": (
        "FOOTER_URL",
        r"(?i)((https?://[^\s/]|mailto:\S|/)\S*)?",
        "look like https://example.org/about",
    ),
    "HSTS": ("HSTS", "off|host|subdomains|preload", "be off, host, subdomains or preload"),
    "EMAIL_FROM": ("DEFAULT_FROM_EMAIL", f"{IN_A_LINE}*@{IN_A_LINE}*", "be an email address"),
}


def check_settings(**kwargs: Any) -> list[checks.CheckMessage]:
    return [checks.Error(fault, id="letterloft.E001") for fault in _faults()]


def stop_on_bad_settings() -> None:
    """In one line, where Django's own report would take several."""
    if errors := checks.run_checks(tags=[TAG]):
        raise ImproperlyConfigured(errors[0].msg)


def _faults() -> Iterator[str]:
    for name, (setting, pattern, rule) in FORMATS.items():
        if not re.fullmatch(pattern, value := getattr(settings, setting)):
            yield f"LETTERLOFT_{name} must {rule}, not {value!r}."
    if settings.FOOTER_TEXT and not settings.FOOTER_URL:
        yield "LETTERLOFT_FOOTER_TEXT needs an address in LETTERLOFT_FOOTER_URL."
    if settings.HSTS in {"subdomains", "preload"} and not settings.PUBLIC_URL.startswith("https:"):
        yield f"LETTERLOFT_HSTS={settings.HSTS} needs an https address in LETTERLOFT_URL."
    for name in ("validation.txt", "familiar.txt"):
        if not os.access(file := settings.WORDLISTS_DIR / name, os.R_OK):
            yield f"The word list {file} is missing or unreadable. Check LETTERLOFT_WORDLISTS."
