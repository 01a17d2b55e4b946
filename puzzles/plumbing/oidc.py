"""Reads the settings of single sign-on."""

from typing import Any
from urllib.parse import urlsplit

from django.core.exceptions import ImproperlyConfigured

from puzzles.plumbing.environment import switch, text
from puzzles.plumbing.services import require

URL, CLIENT_ID, SECRET, NAME, ONLY = (
    f"LETTERLOFT_OIDC_{part}" for part in ("URL", "CLIENT_ID", "SECRET", "NAME", "ONLY")
)
# Stored with each connected account.
PROVIDER_ID = "sso"
LOOPBACK = {"localhost", "127.0.0.1", "::1"}


def provider() -> dict[str, Any]:
    """The OpenID Connect provider as allauth describes one. It is empty if there is none."""
    given = [name for name in (URL, CLIENT_ID, SECRET, NAME) if text(name)]
    if switch(ONLY, default=False):
        given.append(ONLY)
    if not given:
        return {}
    for name in (URL, CLIENT_ID, SECRET):
        if not text(name):
            raise ImproperlyConfigured(f"{name} must be set too, since {given[0]} is.")
    host = _host(text(URL))
    for module in ("jwt", "oauthlib", "requests"):
        require(URL, module=module, extra="sso")
    return {
        "provider_id": PROVIDER_ID,
        "name": text(NAME, host),
        "client_id": text(CLIENT_ID),
        "secret": text(SECRET),
        "settings": {"server_url": text(URL).rstrip("/"), "oauth_pkce_enabled": True},
    }


def _host(url: str) -> str:
    """Only TLS proves that a token came from the provider, so plain HTTP is for loopback alone."""
    try:
        address = urlsplit(url)
        schemes = {"https", "http"} if address.hostname in LOOPBACK else {"https"}
        # Reading the port checks it.
        if address.hostname and address.scheme in schemes and address.port != 0:
            return address.hostname
    except ValueError:
        pass
    raise ImproperlyConfigured(
        f"{URL} must be the provider's https address, such as https://id.example.org, not {url!r}."
    )
