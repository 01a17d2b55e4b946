"""An account is found by the provider's own id for a person, and never by an email address."""

import logging
from typing import Any

from allauth.account.utils import filter_users_by_email
from allauth.core.exceptions import ImmediateHttpResponse
from allauth.socialaccount.adapter import DefaultSocialAccountAdapter
from allauth.socialaccount.providers.base import AuthProcess
from django.contrib.auth.models import User
from django.http import HttpRequest
from django.urls import reverse

from puzzles.accounts.sso.pages import problem

# The `data` of a visit to the provider that only proves who is at the keyboard.
CONFIRMING = "confirming"

logger = logging.getLogger(__name__)


class SignOnAdapter(DefaultSocialAccountAdapter):  # type: ignore[misc]
    def populate_user(self, request: HttpRequest, sociallogin: Any, data: dict[str, Any]) -> User:
        """Suggests a username. Other players will see it, so it is never a whole address."""
        user: User = sociallogin.user
        user.username = str(data.get("username") or "").partition("@")[0]
        return user

    def pre_social_login(self, request: HttpRequest, sociallogin: Any) -> None:
        state, is_theirs = sociallogin.state, sociallogin.user == request.user
        if state.get("data") == CONFIRMING and not is_theirs:
            raise ImmediateHttpResponse(problem(request, "someone_else", state.get("next")))
        is_connecting = state.get("process") == AuthProcess.CONNECT
        if is_connecting and sociallogin.is_existing and not is_theirs:
            raise ImmediateHttpResponse(problem(request, "taken"))
        # Whoever reads an account's mail can reset its password.
        sociallogin.email_addresses = [
            address
            for address in sociallogin.email_addresses
            if address.verified and not filter_users_by_email(address.email)
        ]

    def get_connect_redirect_url(self, request: HttpRequest, socialaccount: Any) -> str:
        return reverse("preferences")

    def on_authentication_error(
        self,
        request: HttpRequest,
        provider: Any,
        error: str | None = None,
        exception: Exception | None = None,
        extra_context: Any = None,
    ) -> None:
        state = extra_context.get("state") or {}
        # Not `error`: allauth sets that only if the provider sent the state back too.
        if request.GET.get("error") == "access_denied":
            response = problem(request, "cancelled", state.get("next"))
        elif not state:
            response = problem(request, "expired")
        else:
            log_failure(exception or request.GET.get("error"))
            response = problem(request, "failed", state.get("next"))
        raise ImmediateHttpResponse(response)


def log_failure(cause: object) -> None:
    logger.error("Single sign-on failed (%.300r). Check the LETTERLOFT_OIDC_ settings.", cause)
