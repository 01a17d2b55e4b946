from django.contrib import admin, messages
from django.contrib.auth.models import User
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.html import format_html
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from lexicon.models import Change
from lexicon.wording import interpolate, status_name


def admin_page(request: HttpRequest, template: str, title: str, **context: object) -> HttpResponse:
    return render(
        request, template, {**admin.site.each_context(request), "title": title, **context}
    )


def confirm(request: HttpRequest, change: Change, said: str = "") -> None:
    size = change.size or 0
    made = ngettext("Made %(count)s word %(status)s.", "Made %(count)s words %(status)s.", size)
    said = said or interpolate(made, count=size, status=status_name(change.status))
    url, link = change.get_absolute_url(), _("See or undo this change")
    messages.success(request, format_html('{} <a href="{}">{}</a>.', said, url, link))


def reviewer_of(request: HttpRequest) -> User:
    assert request.user.is_authenticated, "the admin lets no anonymous visitor in"
    return request.user
