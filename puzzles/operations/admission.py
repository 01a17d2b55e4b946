"""Refuses, before any view runs, a request that is too large or that found its lane full."""

from django.conf import settings
from django.http import HttpRequest, HttpResponseBase
from django.template.defaultfilters import filesizeformat
from django.urls import reverse
from django.utils.translation import gettext as _

from lexicon.workbench.reviewers import is_reviewer
from puzzles.accounts.middleware import Handler
from puzzles.core.views.errors import refuse, too_many
from puzzles.limits.bodies import UNSIZED
from puzzles.limits.lanes import TURNED_AWAY


def admission(get_response: Handler) -> Handler:
    def middleware(request: HttpRequest) -> HttpResponseBase:
        if TURNED_AWAY in request.META:
            return too_many(request, _("The site is very busy. Try again in a moment."), seconds=5)
        length = str(request.META.get("CONTENT_LENGTH", ""))
        if length.isdecimal() and int(length) > settings.LARGEST_REQUEST:
            largest = _largest_for(request)
            if int(length) > largest:
                return refuse(
                    request,
                    413,
                    _("That is too large: over %(size)s.") % {"size": filesizeformat(largest)},
                )
        return get_response(request)

    return middleware


def _largest_for(request: HttpRequest) -> int:
    if UNSIZED in request.META:
        return settings.LARGEST_REQUEST
    in_admin = request.path.startswith(reverse("admin:index"))
    trusted = in_admin and (request.user.is_staff or is_reviewer(request))
    return settings.LARGEST_ADMIN_REQUEST if trusted else settings.LARGEST_REQUEST
