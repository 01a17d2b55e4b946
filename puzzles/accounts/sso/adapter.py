"""An account is found by the provider's own id for a person, and never by an email address."""

import logging
import time
from http import HTTPStatus
from typing import Any

from allauth.core.exceptions import ImmediateHttpResponse
from allauth.socialaccount.adapter import DefaultSocialAccountAdapter
from allauth.socialaccount.providers.base import AuthProcess
from django.contrib.auth.models import User
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse

from puzzles.accounts.middleware import mark_authenticated_at_provider
from puzzles.accounts.sso.connections import CONFIRMED_AGE
from puzzles.accounts.usernames import users_known_as

# The `data` of a visit to the provider: it only proves who is at the keyboard, or it is a login
# with "Stay logged in" ticked.
CONFIRMING, REMEMBER = "confirming", "remember"

logger = logging.getLogger(__name__)


class SignOnAdapter(DefaultSocialAccountAdapter):  # type: ignore[misc]
    def populate_user(self, request: HttpRequest, sociallogin: Any, data: dict[str, Any]) -> User:
        """Suggests a username. Other players will see it, so it is never a whole address."""
        user: User = sociallogin.user
        user.username = str(data.get("username") or "").partition("@")[0]
        return user

    def pre_social_login(self, request: HttpRequest, sociallogin: Any) -> None:
        state, is_theirs = sociallogin.state, sociallogin.user == request.user
        if state.get("data") == CONFIRMING:
            if not is_theirs:
                raise ImmediateHttpResponse(
                    problem_page(request, "someone_else", state.get("next"))
                )
            _confirm(request, sociallogin)
        is_connecting = state.get("process") == AuthProcess.CONNECT
        if is_connecting and sociallogin.is_existing and not is_theirs:
            raise ImmediateHttpResponse(problem_page(request, "taken"))
        # Whoever reads an account's mail can reset its password.
        sociallogin.email_addresses = [
            address
            for address in sociallogin.email_addresses
            if address.verified and not users_known_as(address.email)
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
            response = problem_page(request, "cancelled", state.get("next"))
        elif not state:
            response = problem_page(request, "expired")
        else:
            log_failure(exception or request.GET.get("error"))
            response = problem_page(request, "failed", state.get("next"))
        raise ImmediateHttpResponse(response)


def auth_time_of(sociallogin: Any) -> float:
    """When the person last logged in at the provider, or 0 if its ID token does not say."""
    claim = sociallogin.account.extra_data.get("id_token", {}).get("auth_time")
    now = time.time()
    # The provider's clock may be a little ahead.
    is_time = isinstance(claim, int | float) and claim < now + CONFIRMED_AGE.total_seconds()
    return min(claim, now) if is_time else 0


def _confirm(request: HttpRequest, sociallogin: Any) -> None:
    auth_time = auth_time_of(sociallogin)
    if time.time() - auth_time >= CONFIRMED_AGE.total_seconds():
        logger.warning(
            "The single sign-on provider was asked for a fresh login with max_age, but gave %s.",
            "an old auth_time" if auth_time else "no auth_time",
        )
        raise ImmediateHttpResponse(
            problem_page(request, "unconfirmed", sociallogin.state.get("next"))
        )
    mark_authenticated_at_provider(request, auth_time)


def log_failure(cause: object) -> None:
    logger.error("Single sign-on failed (%.300r). Check the LETTERLOFT_OIDC_ settings.", cause)


def redirect_page(request: HttpRequest, url: str) -> HttpResponse:
    """A page that moves on by itself.

    After a form, the CSP's `form-action` would apply to a redirect, and to each one that the
    provider makes in turn. Their hosts cannot be known here.
    """
    response = render(request, "accounts/sso/leaving.html", {"url": url, "no_return_url": True})
    response["Refresh"] = f"0; url={url}"
    return response


def problem_page(request: HttpRequest, what: str, next_url: str | None = None) -> HttpResponse:
    context = {"problem": what, "next": next_url or "", "no_return_url": True}
    status = HTTPStatus.BAD_GATEWAY if what == "failed" else HTTPStatus.OK
    return render(request, "accounts/sso/problem.html", context, status=status)
