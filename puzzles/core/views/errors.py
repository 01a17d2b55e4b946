"""Refusals: a page for a browser, or one line for a script to show."""

import logging
from http import HTTPStatus

from django.conf import settings
from django.core.exceptions import RequestDataTooBig
from django.http import HttpRequest, HttpResponse
from django.middleware.csrf import REASON_BAD_ORIGIN, get_token
from django.shortcuts import redirect, render
from django.template.loader import render_to_string
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from puzzles.accounts.decorators import is_htmx
from puzzles.accounts.visitors import visitor_of
from puzzles.core.access import NotServed, Paused, switched_off

logger = logging.getLogger(__name__)

HEADINGS = {
    HTTPStatus.BAD_REQUEST: gettext_lazy("That didn’t make sense"),
    HTTPStatus.FORBIDDEN: gettext_lazy("That isn’t open to you"),
    HTTPStatus.NOT_FOUND: gettext_lazy("Nothing here"),
    HTTPStatus.LOCKED: gettext_lazy("Paused"),
    HTTPStatus.TOO_MANY_REQUESTS: gettext_lazy("Not so fast"),
    HTTPStatus.REQUEST_ENTITY_TOO_LARGE: gettext_lazy("That’s too much to send"),
}


def refuse(request: HttpRequest, status: int, message: str, retry_url: str = "") -> HttpResponse:
    if is_htmx(request):
        # The header tells a script that this comes from us, and not from a proxy on the way.
        headers = {"Content-Type": "text/plain; charset=utf-8", "Letterloft-Refusal": "true"}
        return HttpResponse(message, status=status, headers=headers)
    context = {
        "heading": HEADINGS.get(HTTPStatus(status), _("Something is wrong")),
        "message": message,
        "retry_url": retry_url,
        # The address may spell a blocked word, so no link on the page repeats it.
        "no_return_url": status == HTTPStatus.NOT_FOUND,
    }
    if hasattr(request, "user") and status < HTTPStatus.INTERNAL_SERVER_ERROR:
        return render(request, "core/error.html", context, status=status)
    # The middleware has not worked out who is asking, or the database may be unable to say.
    return HttpResponse(render_to_string("core/error.html", context), status=status)


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    if isinstance(exception, RequestDataTooBig):
        return refuse(request, 413, _("That request is too large."))
    return refuse(request, 400, _("The request could not be understood."))


def forbidden(request: HttpRequest, exception: Exception) -> HttpResponse:
    if not is_htmx(request) and visitor_of(request).is_pupil:
        return redirect(settings.PUPIL_HOME_URL)
    return refuse(request, 403, _("You don’t have permission to do that."))


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    if isinstance(exception, Paused):
        return refuse(request, 423, str(exception), exception.retry_url)
    if isinstance(exception, NotServed):
        return refuse(request, 404, str(exception))
    reason = switched_off(request.path_info.lstrip("/").partition("/")[0])
    return refuse(request, 404, reason or _("There is no page at this address."))


def too_many(
    request: HttpRequest,
    message: str = "",
    seconds: int = 60,
) -> HttpResponse:
    message = message or _("There have been too many tries from here. Try again in a minute.")
    response = refuse(request, 429, message)
    response["Retry-After"] = seconds
    return response


def csrf_failure(request: HttpRequest, reason: str = "") -> HttpResponse:
    origin = request.headers.get("Origin", "")
    if origin.startswith("http") and reason == REASON_BAD_ORIGIN % origin:
        return _unknown_origin(request, origin)
    # Sets a new cookie, with which a script's next try succeeds.
    get_token(request)
    return refuse(request, 403, _("This page is out of date, or cookies are off. Reload it."))


def _unknown_origin(request: HttpRequest, origin: str) -> HttpResponse:
    """Behind a TLS proxy or a tunnel, the browser's address for the site is not the one we see."""
    logger.warning(
        "Refused a form sent from %.200r. If that is this site's public address, "
        "set LETTERLOFT_URL to it and restart.",
        origin,
    )
    message = _(
        "That was sent from an address which this site doesn’t know as its own. "
        "If you run the site, set LETTERLOFT_URL to its public address and restart it."
    )
    return refuse(request, 403, message)
