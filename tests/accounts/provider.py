"""A real OpenID Connect provider on loopback."""

import warnings
from contextlib import contextmanager
from unittest import mock

import requests

# Authlib, which the provider is built on, resets the filters to warn of its own future.
with warnings.catch_warnings(record=True):
    warnings.simplefilter("ignore")
    from oidc_provider_mock import run_server_in_thread

# For `pytestmark`: the provider runs in the tests' process, where a warning is an error.
ITS_WARNINGS = "ignore::DeprecationWarning:(authlib|oidc_provider_mock)"


class Provider:
    def __init__(self, url):
        self.url = url
        self.environment = {
            "LETTERLOFT_OIDC_URL": url,
            "LETTERLOFT_OIDC_CLIENT_ID": "loft",
            "LETTERLOFT_OIDC_SECRET": "known to both",
            "LETTERLOFT_OIDC_NAME": "School",
        }

    def describe(self, subject, **claims):
        requests.put(f"{self.url}/users/{subject}", json=claims, timeout=60).raise_for_status()

    def register(self, method):
        """A client that may prove itself in this one way."""
        client = {
            "redirect_uris": ["http://testserver/accounts/sso/callback/"],
            "token_endpoint_auth_method": method,
        }
        made = requests.post(f"{self.url}/oauth2/clients", json=client, timeout=60).json()
        return {"client_id": made["client_id"], "secret": made["client_secret"]}

    def answer(self, login_page, **form):
        """Where the provider sends a browser that submits its form."""
        assert login_page.startswith(self.url)
        reply = requests.post(login_page, form, allow_redirects=False, timeout=60)
        assert reply.is_redirect, reply.text
        return reply.headers["Location"]


@contextmanager
def running_provider():
    plain_http = mock.patch.dict("os.environ", AUTHLIB_INSECURE_TRANSPORT="1")
    with plain_http, run_server_in_thread() as server:
        yield Provider(f"http://127.0.0.1:{server.server_port}")
