"""The admin site, which lets word reviewers in as well as staff."""

from collections.abc import Callable
from functools import wraps
from typing import Any, TypeVar, cast

from allauth.account.utils import get_next_redirect_url
from django.conf import settings
from django.contrib import admin, messages
from django.contrib.auth.views import redirect_to_login
from django.core.exceptions import BadRequest, PermissionDenied
from django.http import (
    HttpRequest,
    HttpResponse,
    HttpResponseBase,
    HttpResponseForbidden,
    HttpResponseRedirect,
)
from django.urls import reverse, reverse_lazy
from django.utils.translation import gettext_lazy as _
from django_htmx.http import HttpResponseClientRedirect
from django_htmx.middleware import HtmxDetails

from lexicon.wording import interpolate_lazy
from lexicon.workbench.reviewers import is_reviewer
from puzzles.editing.desk.confirming import ask_to_confirm, can_hold_form, logged_in_recently
from puzzles.editing.desk.layout import group_by_task, rename_models

View = TypeVar("View", bound=Callable[..., HttpResponseBase])

# Django opens these to anyone in the admin. The first leads to any object that has an address.
SUPERUSER_PAGES = {"view_on_site", "password_change", "password_change_done"}
# Closed where single sign-on is the only way in.
PASSWORD_PAGES = {"password_change", "auth_user_password_change", "auth_user_reset_link"}
NOT_SAVED = _("Your login had run out, so what you sent was not saved. Log in, and send it again.")


class ReviewSite(admin.AdminSite):
    site_header = site_title = interpolate_lazy(_("%(site)s admin"), site=settings.SITE_NAME)
    index_title = _("Home")
    site_url = reverse_lazy("home")  # type: ignore[assignment]

    def get_app_list(self, request: HttpRequest, app_label: str | None = None) -> list[Any]:
        apps = rename_models(super().get_app_list(request, app_label))
        return apps if app_label else group_by_task(apps)

    def has_permission(self, request: HttpRequest) -> bool:
        return super().has_permission(request) or is_reviewer(request)

    def login(self, request: HttpRequest, extra_context: Any = None) -> HttpResponse:
        """Use the site's own login page, which limits guesses and does not ask for staff."""
        next_url = get_next_redirect_url(request) or reverse("admin:index")
        if not request.user.is_authenticated:
            return redirect_to_login(next_url)
        if not self.has_permission(request):
            raise PermissionDenied
        asking = None if logged_in_recently(request) else ask_to_confirm(request, next_url)
        return asking or HttpResponseRedirect(next_url)

    def admin_view(self, view: View, cacheable: bool = False) -> View:
        @wraps(view)
        def guarded(request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponseBase:
            name = _page_name(request)
            if name in SUPERUSER_PAGES and not request.user.is_superuser:
                raise PermissionDenied
            if name in PASSWORD_PAGES and settings.OIDC_ONLY:
                raise PermissionDenied
            if _must_confirm(request) and (asking := ask_to_confirm(request)):
                return asking
            try:
                return view(request, *args, **kwargs)
            except OverflowError as error:
                # Django's `pk__in` hands SQLite any number that a list of choices was sent.
                raise BadRequest("That number is too large.") from error

        page = super().admin_view(guarded, cacheable)

        @wraps(page)
        def page_or_fragment(request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponseBase:
            allowed, is_script = self.has_permission(request), _is_from_script(request)
            if allowed and _must_confirm(request) and (is_script or not can_hold_form(request)):
                return _ask_to_log_in(request)
            if not allowed and (is_script or _sent_while_logged_out(request)):
                return _ask_to_log_in(request)
            return page(request, *args, **kwargs)

        return cast("View", page_or_fragment)


def _page_name(request: HttpRequest) -> str | None:
    return request.resolver_match.url_name if request.resolver_match else None


def _must_confirm(request: HttpRequest) -> bool:
    return _page_name(request) != "logout" and not logged_in_recently(request)


def _sent_while_logged_out(request: HttpRequest) -> bool:
    is_form = request.method == "POST" and _page_name(request) != "logout"
    return is_form and not request.user.is_authenticated


def _is_from_script(request: HttpRequest) -> bool:
    headers = request.headers
    is_fetch = headers.get("Sec-Fetch-Mode", "navigate") != "navigate"
    return is_fetch or "HX-Request" in headers or "X-Requested-With" in headers


def _ask_to_log_in(request: HttpRequest) -> HttpResponse:
    if not _is_from_script(request):
        if request.method == "POST":
            messages.warning(request, NOT_SAVED)
        return redirect_to_login(request.get_full_path(), "admin:login")
    # A script would follow a redirect, and take the login page for its answer.
    if "HX-Request" not in request.headers:
        return HttpResponseForbidden(
            _("Your session has ended. Log in again."), content_type="text/plain; charset=utf-8"
        )
    # Back to the page that asked, since the fragment's own address is no page.
    asking = HtmxDetails(request).current_url_abs_path or reverse("admin:index")
    return HttpResponseClientRedirect(redirect_to_login(asking, "admin:login").url)
