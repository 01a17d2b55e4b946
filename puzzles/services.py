"""Turns the addresses of the database, Redis, mail and single sign-on into Django's settings.

An address can hold a password, so no message repeats one.
"""

from importlib.util import find_spec
from ipaddress import ip_address
from pathlib import Path
from typing import Any
from urllib.parse import SplitResult, urlsplit

from django.core.exceptions import ImproperlyConfigured

from puzzles.env import env

POSTGRES_SCHEMES = {"postgres", "postgresql", "psql", "pgsql"}
SMTP_PORTS = {"smtp": 25, "smtps": 465, "smtp+tls": 587, "smtp+ssl": 465}
CACHE_TABLE = "letterloft_cache"
# SQLite's write-ahead log is checkpointed once it is longer than this.
WAL_BYTES = 4 * 1024 * 1024
# With these, the driver gives up in about ten seconds on a server that has vanished.
POSTGRES_TIMEOUTS = {
    "connect_timeout": 3,
    "keepalives_idle": 4,
    "keepalives_interval": 2,
    "keepalives_count": 3,
    "tcp_user_timeout": 10_000,
}
REDIS_SECONDS = 0.3
MAIL_SECONDS = 10
# Stored with each account that is connected to single sign-on.
PROVIDER_ID = "sso"


def database(name: str, default_file: Path) -> dict[str, Any]:
    if not env.str(name, ""):
        return _sqlite(default_file)
    example = "postgres://user:password@host/letterloft"
    address = _address(name, {*POSTGRES_SCHEMES, "sqlite"}, example)
    if (address.scheme == "sqlite" and address.netloc) or address.path in {"", "/", "/:memory:"}:
        raise _malformed(name, example)
    config: dict[str, Any] = env.db_url_config(env.str(name, ""))
    if address.scheme == "sqlite":
        return _sqlite(Path(config["NAME"]))
    _require(name, module="psycopg", extra="postgres")
    options = POSTGRES_TIMEOUTS | config.get("OPTIONS", {})
    lasting = {"CONN_MAX_AGE": None, "CONN_HEALTH_CHECKS": True}
    return {**lasting, **config, "OPTIONS": options}


def _sqlite(file: Path) -> dict[str, Any]:
    return {
        "ENGINE": "django.db.backends.sqlite3",
        "NAME": file,
        "CONN_MAX_AGE": None,
        "OPTIONS": {
            # SQLite has no row locks: a transaction must take the write lock as it begins.
            "transaction_mode": "IMMEDIATE",
            "timeout": 20,
            # Each commit is on disk before it is acknowledged. On macOS that takes `fullfsync`.
            # puzzles/operations/sqlite.py makes the checkpoints.
            "init_command": "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL; PRAGMA fullfsync=ON;"
            f" PRAGMA wal_autocheckpoint=0; PRAGMA journal_size_limit={WAL_BYTES}",
        },
    }


def caches(name: str) -> dict[str, dict[str, Any]]:
    table = {
        "BACKEND": "puzzles.operations.database_cache.StrictDatabaseCache",
        "LOCATION": CACHE_TABLE,
        "OPTIONS": {"MAX_ENTRIES": 50_000},
    }
    if not env.str(name, ""):
        return {"default": table}
    _address(name, {"redis", "rediss", "unix"}, "redis://host:6379/0")
    _require(name, module="redis", extra="redis")
    redis = {
        "BACKEND": "django.core.cache.backends.redis.RedisCache",
        "LOCATION": [env.str(name, "")],
        "KEY_PREFIX": "letterloft",
        "OPTIONS": {"socket_connect_timeout": REDIS_SECONDS, "socket_timeout": REDIS_SECONDS},
    }
    either = {"BACKEND": "puzzles.operations.cache.FallbackCache"}
    return {"default": either, "redis": redis, "database": table}


def email(name: str) -> dict[str, Any]:
    if not env.str(name, ""):
        return {"EMAIL_BACKEND": env.EMAIL_SCHEMES["consolemail"]}
    example = "smtp+tls://user:password@host:587"
    address = _address(name, set(env.EMAIL_SCHEMES), example)
    if address.scheme in SMTP_PORTS and not address.hostname:
        raise _malformed(name, example)
    if (address.scheme, address.port) == ("smtps", 587):
        raise ImproperlyConfigured(f"{name}: port 587 speaks STARTTLS, so begin with smtp+tls://.")
    config: dict[str, Any] = env.email_url_config(env.str(name, ""))
    if address.scheme == "smtps" or config.get("EMAIL_USE_SSL"):
        config |= {"EMAIL_USE_SSL": True, "EMAIL_USE_TLS": False}
    elif address.password and not _is_loopback(address.hostname or ""):
        config["EMAIL_USE_TLS"] = True
    port = address.port or SMTP_PORTS.get(address.scheme)
    return config | {"EMAIL_PORT": port, "EMAIL_TIMEOUT": MAIL_SECONDS}


def oidc_provider(*, required: bool) -> dict[str, Any]:
    """The OpenID Connect provider as allauth describes one. It is empty if there is none."""
    names = [f"LETTERLOFT_OIDC_{part}" for part in ("URL", "CLIENT_ID", "SECRET", "NAME")]
    url, client_id, secret, title = values = [env.str(name, "") for name in names]
    if not (required or any(values)):
        return {}
    if not (url and client_id and secret):
        raise ImproperlyConfigured(f"{names[values.index('')]} must be set for single sign-on.")
    example = "https://id.example.org"
    address = _address(names[0], {"http", "https"}, example)
    # Only TLS proves that a token came from the provider.
    if not address.hostname or not (address.scheme == "https" or _is_loopback(address.hostname)):
        raise _malformed(names[0], example)
    for module in ("jwt", "oauthlib", "requests"):
        _require(names[0], module=module, extra="sso")
    return {
        "provider_id": PROVIDER_ID,
        "name": title or address.hostname,
        "client_id": client_id,
        "secret": secret,
        "settings": {"server_url": url.rstrip("/"), "oauth_pkce_enabled": True},
    }


def _is_loopback(host: str) -> bool:
    try:
        return ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"


def _address(name: str, schemes: set[str], example: str) -> SplitResult:
    try:
        address: SplitResult = urlsplit(env.str(name, ""))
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


def _require(name: str, *, module: str, extra: str) -> None:
    if not find_spec(module):
        raise ImproperlyConfigured(
            f"{name} needs the {module} package. In Letterloft's folder, run: "
            f"pip install '.[{extra}]'"
        )
