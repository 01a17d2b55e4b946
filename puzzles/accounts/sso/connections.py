"""A connection says which person at the provider an account belongs to."""

from datetime import timedelta
from functools import wraps
from typing import Any

from allauth.socialaccount.models import SocialAccount
from django.conf import settings
from django.contrib.auth.models import User
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from puzzles.accounts.decorators import View
from puzzles.accounts.middleware import AUTHENTICATED_AT_PROVIDER, authenticated_within
from puzzles.accounts.visitors import visitor_of

# How long a login at the provider stands in for a password.
CONFIRMED_AGE = timedelta(minutes=5)


def is_connected(user: User) -> bool:
    return bool(settings.OIDC) and SocialAccount.objects.filter(user=user).exists()


def confirms_at_provider(user: User) -> bool:
    """Whether the provider, and not a password, proves that this account is the visitor's."""
    return (settings.OIDC_ONLY or not user.has_usable_password()) and is_connected(user)


def recently_confirmed(view: View) -> View:
    """For a page that would otherwise ask for the password, since a browser may be borrowed."""

    @wraps(view)
    def checked(request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        user = visitor_of(request).user
        if user and confirms_at_provider(user) and not _has_just_been_there(request):
            return render(request, "accounts/sso/confirm.html")
        return view(request, *args, **kwargs)

    return checked


def _has_just_been_there(request: HttpRequest) -> bool:
    return authenticated_within(request, CONFIRMED_AGE, AUTHENTICATED_AT_PROVIDER)


def describe_connections(user: User) -> list[dict[str, Any]]:
    return [
        {
            "subject": connection.uid,
            "connected_at": connection.date_joined,
            "last_login_at": connection.last_login,
            "claims": connection.extra_data,
        }
        for connection in SocialAccount.objects.filter(user=user)
    ]
