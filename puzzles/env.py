"""Reads settings from the environment. puzzles/operations/checks.py checks that they make sense."""

import hashlib
import os
import re
import secrets
import tempfile
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import date
from ipaddress import ip_network
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit
from zoneinfo import available_timezones

import environ
from django.core.exceptions import ImproperlyConfigured

from lexicon.language import Language
from lexicon.languages import LANGUAGES

ON = {"1", "true", "yes", "on"}
OFF = {"0", "false", "no", "off"}
PUBLIC_ADDRESS = re.compile(
    r"(?P<scheme>https?)://(?P<host>[a-z0-9.-]+|\[[0-9a-f:]+\])(?::(?P<port>\d{1,5}))?"
    r"(?P<path>(?:/[\w~-][\w.~-]*)*)/*",
    re.ASCII | re.IGNORECASE,
)
# What a content security policy can name: no IPv6 address, and a * only for a domain's subdomains.
FRAMING_ORIGIN = re.compile(r"https?://(localhost|(\*\.)?[a-z0-9-]+(\.[a-z0-9-]+)+)(:\d+)?")
MAX_PICTURE_BYTES = 512 * 1024
# Each kind of picture, and what the start of its file looks like.
PICTURE_KINDS = {
    "png": ("image/png", rb"\x89PNG"),
    "jpg": ("image/jpeg", rb"\xff\xd8\xff"),
    "webp": ("image/webp", rb"RIFF....WEBP"),
    "svg": ("image/svg+xml", rb"(\xef\xbb\xbf)?\s*(<[?!].*)?<svg\b"),
}


@dataclass(frozen=True)
class Picture:
    name: str  # Changes with the content, so that browsers may keep it for good.
    content_type: str
    content: bytes = field(repr=False)


class Env(environ.Env):  # type: ignore[misc]
    """A blank variable is unset, a $ is only a $, and a bad value is named."""

    def get_value(self, var: str, cast: Any = None, default: Any = None, **options: Any) -> Any:
        value = os.environ.get(var, "").strip()
        try:
            return self.parse_value(value, cast) if value else default
        except ValueError as error:
            raise ImproperlyConfigured(f"{var} must {error}, not {value!r}.") from None


env = Env()

# Each of these casts a variable's text, or raises `ValueError` with what it must be.


def switch(value: str) -> bool:
    """django-environ's own would read a typing mistake as off."""
    if value.lower() not in ON | OFF:
        raise ValueError("be on or off")
    return value.lower() in ON


def whole_number(value: str) -> int:
    if not re.fullmatch("[1-9][0-9]{0,8}", value):
        raise ValueError("be a whole number from 1")
    return int(value)


def calendar_date(value: str) -> date:
    with suppress(ValueError):
        return date.fromisoformat(value)
    raise ValueError("look like 2027-01-31")


def time_zone(value: str) -> str:
    if value not in available_timezones():
        raise ValueError("name a time zone such as Europe/London")
    return value


def names(value: str) -> tuple[str, ...]:
    if listed := tuple(value.lower().replace(",", " ").split()):
        return listed
    raise ValueError("list at least one name")


def networks(value: str) -> tuple[str, ...]:
    with suppress(ValueError):
        entries = () if value.lower() == "none" else names(value)
        return tuple(str(ip_network(entry, strict=False)) for entry in entries)
    raise ValueError("list addresses, such as 10.0.0.5, 10.1.0.0/16")


def language(value: str) -> Language:
    for code, known in LANGUAGES.items():
        if code.lower() == value.lower().replace("_", "-"):
            return known
    raise ValueError(f"be one of {', '.join(LANGUAGES)}")


def public_address(value: str) -> tuple[str, str]:
    """The origin as a browser writes it, in lower case and with no usual port, and the path."""
    parts = PUBLIC_ADDRESS.fullmatch(value)
    if not parts or int(parts["port"] or 0) > 65535:
        raise ValueError("look like https://words.example.org or https://example.org/words")
    scheme, host, port = parts["scheme"].lower(), parts["host"].lower(), parts["port"]
    is_usual = port in {None, "443" if scheme == "https" else "80"}
    return f"{scheme}://{host}" + ("" if is_usual else f":{port}"), parts["path"]


def origins(value: str) -> tuple[str, ...]:
    """Each site's origin, from the address of any of its pages. With no scheme, it is https."""
    with suppress(ValueError):
        if found := dict.fromkeys(map(origin_of, re.findall(r"""[^\s,;"']+""", value))):
            return tuple(found)
    raise ValueError("list sites, such as https://www.example.org, https://*.example.com")


def origin_of(address: str) -> str:
    parts = urlsplit(address if "://" in address else f"https://{address}")
    host = (parts.hostname or "").encode("idna").decode()
    is_usual = parts.port in {None, 443 if parts.scheme == "https" else 80}
    origin = f"{parts.scheme}://{host}" + ("" if is_usual else f":{parts.port}")
    if "@" in parts.netloc or not FRAMING_ORIGIN.fullmatch(origin):
        raise ValueError(address)
    return origin


def path(value: str) -> Path:
    with suppress(RuntimeError):
        return Path(value).expanduser().absolute()
    raise ValueError("be in the home of a user who exists")


def picture(value: str) -> Picture:
    try:
        with path(value).open("rb") as file:
            content = file.read(MAX_PICTURE_BYTES + 1)
    except OSError as error:
        raise ValueError(f"be a file that can be read ({error.strerror})") from None
    for suffix, (content_type, start) in PICTURE_KINDS.items():
        if len(content) <= MAX_PICTURE_BYTES and re.match(start, content, re.DOTALL):
            digest = hashlib.sha256(content).hexdigest()[:12]
            return Picture(f"{digest}.{suffix}", content_type, content)
    raise ValueError(f"be an SVG, PNG, JPEG or WebP file of up to {MAX_PICTURE_BYTES // 1024} KB")


def make_data_folder(folder: Path) -> None:
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=folder).close()
    except OSError as error:
        raise ImproperlyConfigured(
            f"Cannot write to the data folder {folder} ({error.strerror}). "
            "Set LETTERLOFT_DATA_DIR to another."
        ) from None


def stored_secret(file: Path) -> str:
    """The secret kept in a file, which is made on first use."""
    try:
        if not file.exists():
            _make_secret(file)
        make_private(file)
        secret = file.read_text(errors="replace").strip()
    except OSError as error:
        raise ImproperlyConfigured(f"Cannot use {file} ({error.strerror}).") from None
    if not secret:
        raise ImproperlyConfigured(f"{file} is empty. Restore it, or delete it to get a new key.")
    return secret


def _make_secret(file: Path) -> None:
    with tempfile.NamedTemporaryFile("w", dir=file.parent) as draft:
        draft.write(secrets.token_urlsafe(50))
        draft.flush()
        os.fsync(draft.fileno())
        # A link appears whole or not at all, so processes that start together agree.
        with suppress(FileExistsError):
            os.link(draft.name, file)


def make_private(file: Path) -> None:
    """Leaves alone a file that is missing, or belongs to another user."""
    with suppress(OSError):
        if file.stat().st_mode & 0o077:
            file.chmod(0o600)
