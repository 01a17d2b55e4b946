from collections.abc import Callable
from functools import wraps
from typing import Any, TypeVar

from django.conf import settings
from django.contrib.auth.views import redirect_to_login
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django_htmx.http import HttpResponseClientRedirect

from puzzles.accounts.visitors import visitor_of

View = Callable[..., HttpResponse]
ViewT = TypeVar("ViewT", bound=Callable[..., object])


def open_to_pupils(view: ViewT) -> ViewT:
    """Marks a view that a signed-in pupil may have. Any other leads them back to their home."""
    vars(view)["open_to_pupils"] = True
    return view


def players_only(view: View) -> View:
    """Lets in accounts and pupils, and guests too unless the site has switched guest play off."""

    @wraps(view)
    def checked(request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        if visitor_of(request).may_play:
            return view(request, *args, **kwargs)
        response = redirect_to_login(request.get_full_path())
        # htmx would follow a plain redirect, and put the login page inside its target.
        return HttpResponseClientRedirect(response.url) if is_htmx(request) else response

    return checked


def needs_passwords(view: View) -> View:
    """Leads to the login page instead, where single sign-on is the only way in."""

    @wraps(view)
    def checked(request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        if settings.OIDC_ONLY:
            return redirect(reverse("account_login", query=request.GET))
        return view(request, *args, **kwargs)

    return checked


def is_htmx(request: HttpRequest) -> bool:
    return bool(getattr(request, "htmx", False))
