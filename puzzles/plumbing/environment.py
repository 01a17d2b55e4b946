"""Reads settings from the environment. A bad one stops the start with a hint."""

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
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

from django.core.exceptions import ImproperlyConfigured
from platformdirs import user_data_path

from lexicon.language import Language
from lexicon.languages import ENGLISH, LANGUAGES

ON = {"1", "true", "yes", "on"}
OFF = {"0", "false", "no", "off"}
PUBLIC_ADDRESS = re.compile(
    r"(?P<scheme>https?)://(?P<host>[a-z0-9.-]+|\[[0-9a-f:]+\])(?::(?P<port>\d{1,5}))?"
    r"(?P<path>(?:/[\w~-][\w.~-]*)*)/*",
    re.ASCII | re.IGNORECASE,
)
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


def text(name: str, default: str = "") -> str:
    return os.environ.get(name, "").strip() or default


def _path(name: str, default: Path = Path()) -> Path:
    try:
        return Path(text(name) or default).expanduser()
    except RuntimeError:
        raise ImproperlyConfigured(f"{name}: {text(name)!r} is in no user's home.") from None


def label(name: str, default: str, *, longest: int) -> str:
    value = text(name, default)
    # Not `isprintable`, which refuses no-break spaces and the joiners inside emoji.
    if len(value) > longest or re.search(r"[\x00-\x1f\x7f-\x9f\u2028\u2029\ud800-\udfff]", value):
        raise ImproperlyConfigured(
            f"{name} must be one line of {longest} characters at most, not {value!r}."
        )
    return value


def link(address_name: str, label_name: str) -> tuple[str, str]:
    """An address and the text to show for it, which by default is the address."""
    address = text(address_name)
    if text(label_name) and not address:
        raise ImproperlyConfigured(f"{label_name} needs an address in {address_name}.")
    if address and not re.fullmatch(r"(https?://[^\s/]|mailto:\S|/)\S*", address, re.IGNORECASE):
        raise ImproperlyConfigured(
            f"{address_name} must look like https://example.org/about, not {address!r}."
        )
    bare = re.sub(r"(?i)^(https?://|mailto:)", "", address)
    return address, label(label_name, "", longest=100) or bare


def picture(name: str) -> Picture | None:
    if not text(name):
        return None
    path = _path(name)
    try:
        with path.open("rb") as file:
            content = file.read(MAX_PICTURE_BYTES + 1)
    except OSError as error:
        raise ImproperlyConfigured(f"{name}: cannot read {path} ({error.strerror}).") from None
    if len(content) > MAX_PICTURE_BYTES:
        raise ImproperlyConfigured(f"{name}: {path} is over {MAX_PICTURE_BYTES // 1024} KB.")
    for suffix, (content_type, start) in PICTURE_KINDS.items():
        if re.match(start, content, re.DOTALL):
            digest = hashlib.sha256(content).hexdigest()[:12]
            return Picture(f"{digest}.{suffix}", content_type, content)
    raise ImproperlyConfigured(f"{name} must be an SVG, PNG, JPEG or WebP file. {path} is not.")


def switch(name: str, *, default: bool) -> bool:
    value = text(name).lower()
    if value and value not in ON | OFF:
        raise ImproperlyConfigured(f"{name} must be on or off, not {value!r}.")
    return value in ON if value else default


def whole_number(name: str, *, default: int) -> int:
    value = text(name, str(default))
    if not re.fullmatch("[1-9][0-9]{0,8}", value):
        raise ImproperlyConfigured(f"{name} must be a whole number from 1, not {value!r}.")
    return int(value)


def networks(name: str, *, default: str) -> tuple[str, ...]:
    value = text(name, default)
    entries = [] if value.lower() == "none" else value.replace(",", " ").split()
    try:
        return tuple(str(ip_network(entry, strict=False)) for entry in entries)
    except ValueError:
        raise ImproperlyConfigured(
            f"{name} must list addresses, such as 10.0.0.5, 10.1.0.0/16, not {value!r}."
        ) from None


def language(name: str) -> Language:
    value = text(name, ENGLISH.code)
    for code, known in LANGUAGES.items():
        if code.lower() == value.lower().replace("_", "-"):
            return known
    raise ImproperlyConfigured(f"{name} must be one of {', '.join(LANGUAGES)}, not {value!r}.")


def time_zone(name: str, default: str) -> str:
    value = text(name, default)
    try:
        ZoneInfo(value)
    except (ZoneInfoNotFoundError, ValueError, OSError):
        raise ImproperlyConfigured(
            f"{name} must name a time zone such as Europe/London, not {value!r}."
        ) from None
    return value


def calendar_date(name: str) -> date | None:
    value = text(name)
    try:
        return date.fromisoformat(value) if value else None
    except ValueError:
        raise ImproperlyConfigured(f"{name} must look like 2027-01-31, not {value!r}.") from None


def public_address(name: str) -> str:
    """Written as a browser writes an origin: in lower case, without the usual port or a path."""
    parts = _address_parts(name)
    if not parts:
        return ""
    scheme, host, port = parts["scheme"].lower(), parts["host"].lower(), parts["port"]
    usual = port in {None, "443" if scheme == "https" else "80"}
    return f"{scheme}://{host}" if usual else f"{scheme}://{host}:{port}"


def public_path(name: str) -> str:
    """Such as /words, or empty for a site at the root of its host."""
    parts = _address_parts(name)
    return parts["path"] if parts else ""


def _address_parts(name: str) -> re.Match[str] | None:
    value = text(name)
    parts = PUBLIC_ADDRESS.fullmatch(value)
    if value and not (parts and int(parts["port"] or 0) <= 65535):
        raise ImproperlyConfigured(
            f"{name} must look like https://words.example.org or https://example.org/words, "
            f"not {value!r}."
        )
    return parts


def strict_transport(name: str, *, is_https: bool) -> str:
    """How far the promise to use only HTTPS goes."""
    value = text(name, "host").lower()
    if value not in {"off", "host", "subdomains", "preload"}:
        raise ImproperlyConfigured(
            f"{name} must be off, host, subdomains or preload, not {text(name)!r}."
        )
    if value in {"subdomains", "preload"} and not is_https:
        raise ImproperlyConfigured(f"{name}={value} needs an https address in LETTERLOFT_URL.")
    return value


def names(name: str) -> tuple[str, ...]:
    value = text(name)
    listed = value.lower().replace(",", " ").split()
    if value and not listed:
        raise ImproperlyConfigured(f"{name} must list at least one name, not {value!r}.")
    return tuple(listed)


def sender(name: str, default: str) -> str:
    value = text(name, default)
    if "@" not in value or not value.isprintable():
        raise ImproperlyConfigured(f"{name} must be an email address, not {value!r}.")
    return value


def data_folder(name: str) -> Path:
    folder = _path(name, user_data_path("letterloft")).absolute()
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=folder).close()
    except OSError as error:
        raise ImproperlyConfigured(
            f"Cannot write to the data folder {folder} ({error.strerror}). Set {name} to another."
        ) from None
    return folder


def wordlists_folder(name: str, default: Path) -> Path:
    folder = _path(name, default)
    for path in (folder / "validation.txt", folder / "familiar.txt"):
        if not os.access(path, os.R_OK):
            raise ImproperlyConfigured(
                f"The word list {path} is missing or unreadable. Check {name}."
            )
    return folder


def wordnet_folder(name: str) -> Path:
    """By default, where Debian's wordnet-base would be. It need not be installed."""
    if not text(name):
        return Path("/usr/share/wordnet")
    folder = _path(name)
    # Princeton's own download keeps the files in dict/.
    for candidate in (folder, folder / "dict"):
        if (candidate / "index.noun").is_file():
            return candidate
    raise ImproperlyConfigured(f"{name} must be a folder that holds index.noun, not {folder}.")


def stored_secret(path: Path) -> str:
    """The secret kept in a file, which is made on first use."""
    try:
        if not path.exists():
            _make_secret(path)
        secret = path.read_text(errors="replace").strip()
    except OSError as error:
        raise ImproperlyConfigured(f"Cannot use {path} ({error.strerror}).") from None
    if not secret:
        raise ImproperlyConfigured(f"{path} is empty. Restore it, or delete it to get a new key.")
    return secret


def _make_secret(path: Path) -> None:
    with tempfile.NamedTemporaryFile("w", dir=path.parent) as draft:
        draft.write(secrets.token_urlsafe(50))
        draft.flush()
        os.fsync(draft.fileno())
        # A link appears whole or not at all, so processes that start together agree.
        with suppress(FileExistsError):
            os.link(draft.name, path)
