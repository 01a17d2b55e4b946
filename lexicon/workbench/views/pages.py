from django.contrib import admin, messages
from django.contrib.auth.base_user import AbstractBaseUser
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.template.defaultfilters import pluralize
from django.utils.html import format_html

from lexicon.models import Change


def admin_page(request: HttpRequest, template: str, title: str, **context: object) -> HttpResponse:
    return render(
        request, template, {**admin.site.each_context(request), "title": title, **context}
    )


def confirm(request: HttpRequest, change: Change) -> None:
    text = format_html(
        'Made {} word{} {}. <a href="{}">See or undo this change</a>.',
        f"{change.size:,}",
        pluralize(change.size),
        change.status,
        change.get_absolute_url(),
    )
    messages.success(request, text)


def reviewer_of(request: HttpRequest) -> AbstractBaseUser:
    assert request.user.is_authenticated, "the admin lets no anonymous visitor in"
    return request.user
