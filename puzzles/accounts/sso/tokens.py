"""Trades the provider's code for tokens. It needs the `sso` extra, which adapter.py must not."""

from typing import Any
from urllib.parse import quote

from allauth.socialaccount.providers.oauth2.client import OAuth2Error
from allauth.socialaccount.providers.openid_connect.views import OpenIDConnectOAuth2Adapter
from django.core.cache import cache
from django.http import HttpRequest

METHOD_KEY = "oidc_token_auth_method"


class AnyAuthMethodAdapter(OpenIDConnectOAuth2Adapter):  # type: ignore[misc]
    """A provider lists the ways to send a secret that it knows, but not which is this client's."""

    def get_access_token_data(self, request: HttpRequest, app: Any, client: Any, **kw: Any) -> Any:
        plain = (app.client_id, app.secret)
        encoded = (quote(app.client_id, safe=""), quote(app.secret, safe=""))
        methods = {"post": plain, "basic": encoded}
        if encoded != plain:
            # RFC 6749 asks for the encoding, but some providers do not undo it.
            methods["unencoded basic"] = plain
        first = cache.get(METHOD_KEY) or ("basic" if self.basic_auth else "post")
        for method in sorted(methods, key=lambda method: method != first):
            if method != first:
                # Before the try, since a provider may have spent the code on the last one.
                cache.set(METHOD_KEY, method, None)
            client.basic_auth = method != "post"
            client.consumer_key, client.consumer_secret = methods[method]
            try:
                return super().get_access_token_data(request, app, client, **kw)
            except OAuth2Error as error:
                # The secret was accepted, and the code was not.
                if "invalid_grant" in str(error):
                    raise
                refusal = error
        raise refusal
