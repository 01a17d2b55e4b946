"""Turns the addresses of the database, Redis and the mail server into Django's settings.

An address can hold a password, so no message repeats one.
"""

from importlib.util import find_spec
from pathlib import Path
from typing import Any
from urllib.parse import SplitResult, urlsplit

from django.core.exceptions import ImproperlyConfigured
from environ import Env

from puzzles.plumbing.environment import text

POSTGRES_SCHEMES = {"postgres", "postgresql", "psql", "pgsql"}
SMTP_PORTS = {"smtp": 25, "smtps": 587, "smtp+tls": 587, "smtp+ssl": 465}
CACHE_TABLE = "letterloft_cache"
CONNECT_SECONDS = 3
REDIS_SECONDS = 0.3
MAIL_SECONDS = 10


def database(name: str, default_file: Path) -> dict[str, Any]:
    if not text(name):
        return _sqlite(default_file)
    example = "postgres://user:password@host/letterloft"
    address = _address(name, {*POSTGRES_SCHEMES, "sqlite"}, example)
    if (address.scheme == "sqlite" and address.netloc) or address.path in {"", "/", "/:memory:"}:
        raise _malformed(name, example)
    config: dict[str, Any] = Env.db_url_config(text(name))
    if address.scheme == "sqlite":
        return _sqlite(Path(config["NAME"]))
    require(name, module="psycopg", extra="postgres")
    options = {"connect_timeout": CONNECT_SECONDS, **config.get("OPTIONS", {})}
    lasting = {"CONN_MAX_AGE": None, "CONN_HEALTH_CHECKS": True}
    return {**lasting, **config, "ENGINE": "puzzles.operations.postgresql", "OPTIONS": options}


def _sqlite(file: Path) -> dict[str, Any]:
    return {
        "ENGINE": "django.db.backends.sqlite3",
        "NAME": file,
        "CONN_MAX_AGE": None,
        "OPTIONS": {
            # SQLite has no row locks: a transaction must take the write lock as it begins.
            "transaction_mode": "IMMEDIATE",
            "timeout": 20,
            "init_command": "PRAGMA journal_mode=WAL; PRAGMA synchronous=NORMAL",
        },
    }


def caches(name: str) -> dict[str, dict[str, Any]]:
    table = {
        "BACKEND": "puzzles.operations.database_cache.StrictDatabaseCache",
        "LOCATION": CACHE_TABLE,
        "OPTIONS": {"MAX_ENTRIES": 50_000},
    }
    if not text(name):
        return {"default": table}
    _address(name, {"redis", "rediss", "unix"}, "redis://host:6379/0")
    require(name, module="redis", extra="redis")
    redis = {
        "BACKEND": "django.core.cache.backends.redis.RedisCache",
        "LOCATION": [text(name)],
        "KEY_PREFIX": "letterloft",
        "OPTIONS": {"socket_connect_timeout": REDIS_SECONDS, "socket_timeout": REDIS_SECONDS},
    }
    either = {"BACKEND": "puzzles.operations.cache.FallbackCache"}
    return {"default": either, "redis": redis, "database": table}


def email(name: str) -> dict[str, Any]:
    if not text(name):
        return {"EMAIL_BACKEND": Env.EMAIL_SCHEMES["consolemail"]}
    example = "smtp+tls://user:password@host:587"
    address = _address(name, set(Env.EMAIL_SCHEMES), example)
    if address.scheme in SMTP_PORTS and not address.hostname:
        raise _malformed(name, example)
    port = address.port or SMTP_PORTS.get(address.scheme)
    return {**Env.email_url_config(text(name)), "EMAIL_PORT": port, "EMAIL_TIMEOUT": MAIL_SECONDS}


def _address(name: str, schemes: set[str], example: str) -> SplitResult:
    try:
        address = urlsplit(text(name))
        # Reading the port checks it.
        if address.scheme in schemes and address.port != 0 and not address.fragment:
            return address
    except ValueError:
        pass
    raise _malformed(name, example)


def _malformed(name: str, example: str) -> ImproperlyConfigured:
    return ImproperlyConfigured(
        f"{name} must look like {example}, with any / ? # in a password percent-encoded."
    )


def require(name: str, *, module: str, extra: str) -> None:
    if not find_spec(module):
        raise ImproperlyConfigured(
            f"{name} needs the {module} package. In Letterloft's folder, run: "
            f"pip install '.[{extra}]'"
        )
