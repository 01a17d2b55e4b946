"""What a player sees on the way to the provider, and when a visit there goes wrong."""

from http import HTTPStatus

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

STATUSES = {
    "cancelled": HTTPStatus.OK,
    "expired": HTTPStatus.OK,
    "someone_else": HTTPStatus.OK,
    "taken": HTTPStatus.OK,
    "failed": HTTPStatus.BAD_GATEWAY,
}


def leave_for(request: HttpRequest, url: str) -> HttpResponse:
    """A page that moves on by itself.

    After a form, the CSP's `form-action` would apply to a redirect, and to each one that the
    provider makes in turn. Their hosts cannot be known here.
    """
    response = render(request, "accounts/sso/leaving.html", {"url": url, "no_way_back": True})
    response["Refresh"] = f"0; url={url}"
    return response


def problem(request: HttpRequest, what: str, next_url: str | None = None) -> HttpResponse:
    context = {"problem": what, "next": next_url or "", "no_way_back": True}
    return render(request, "accounts/sso/problem.html", context, status=STATUSES[what])
