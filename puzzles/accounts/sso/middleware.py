from typing import Any

from django.conf import settings
from django.core.exceptions import MiddlewareNotUsed, PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.deprecation import MiddlewareMixin

# Every other page of allauth's is closed, so that one added by a later release is closed too.
OPEN_PAGES = {"account_logout", "account_inactive"}
ADMIN_PASSWORD_PAGES = {"admin:password_change", "admin:auth_user_password_change"}


class NoPasswordsMiddleware(MiddlewareMixin):
    """Closes the password pages of a site where single sign-on is the only way in."""

    def __init__(self, get_response: Any) -> None:
        if not settings.OIDC_ONLY:
            raise MiddlewareNotUsed
        super().__init__(get_response)

    def process_view(self, request: HttpRequest, view: Any, *args: Any) -> HttpResponse | None:
        assert request.resolver_match
        name = request.resolver_match.view_name
        if name in ADMIN_PASSWORD_PAGES:
            raise PermissionDenied
        if not view.__module__.startswith("allauth.account.") or name in OPEN_PAGES:
            return None
        if name == "account_login" and request.method in {"GET", "HEAD"}:
            return None
        response = redirect("account_login")
        if request.GET:
            response["Location"] += f"?{request.GET.urlencode()}"
        return response
