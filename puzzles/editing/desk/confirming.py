"""The admin asks for the password again once a login is old, and keeps the form being sent."""

from datetime import timedelta

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from puzzles.accounts.forms import PasswordConfirmForm
from puzzles.accounts.middleware import authenticated_within, mark_authenticated
from puzzles.accounts.sso.connections import is_connected
from puzzles.accounts.visitors import visitor_of

# A working day.
ADMIN_LOGIN_AGE = timedelta(hours=8)
PREFIX = "confirm"
PASSWORD_FIELD = f"{PREFIX}-password"
OWN_FIELDS = {"csrfmiddlewaretoken", "page_view", PASSWORD_FIELD}


def logged_in_recently(request: HttpRequest) -> bool:
    return authenticated_within(request, ADMIN_LOGIN_AGE)


def can_hold_form(request: HttpRequest) -> bool:
    """A page cannot carry a file, and must not carry a password."""
    has_password = any("password" in name for name in set(request.POST) - OWN_FIELDS)
    return request.method == "POST" and not request.FILES and not has_password


def sent_fields(request: HttpRequest) -> list[tuple[str, str]]:
    """The form that was sent, for a page to hold in hidden fields while it asks something."""
    sent = (field for field in request.POST.lists() if field[0] not in OWN_FIELDS)
    return [(name, value) for name, values in sent for value in values]


def ask_to_confirm(request: HttpRequest, next_url: str = "") -> HttpResponse | None:
    """The page that asks, or None if this request brings the right password.

    The page posts to its own address, with any form that was sent there in hidden fields.
    """
    user = visitor_of(request).user
    assert user
    form = PasswordConfirmForm(
        user, request.POST if PASSWORD_FIELD in request.POST else None, prefix=PREFIX
    )
    if "password" in form.fields and form.is_valid():
        mark_authenticated(request)
        # The view that gets the form has no business with the password.
        fields = request.POST.copy()
        del fields[PASSWORD_FIELD]
        request.POST = fields  # type: ignore[assignment]
        return None
    context = {
        "form": form,
        "held": sent_fields(request),
        "is_sending": not next_url,
        "next": next_url,
        "provider": settings.OIDC["name"] if is_connected(user) else "",
    }
    return render(request, "admin/confirm.html", context)
