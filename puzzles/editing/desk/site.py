"""The admin site, which lets word reviewers in as well as staff."""

from collections.abc import Callable
from functools import wraps
from typing import Any, TypeVar, cast

from django.conf import settings
from django.contrib import admin
from django.contrib.auth.views import redirect_to_login
from django.core.exceptions import BadRequest, PermissionDenied
from django.http import HttpRequest, HttpResponse, HttpResponseBase, HttpResponseForbidden
from django.shortcuts import redirect
from django.urls import reverse, reverse_lazy
from django_htmx.http import HttpResponseClientRedirect
from django_htmx.middleware import HtmxDetails

from lexicon.workbench.reviewers import is_reviewer
from puzzles.editing.desk.layout import by_job, rename

View = TypeVar("View", bound=Callable[..., HttpResponseBase])

# Django opens these to anyone in the admin. The first leads to any object that has an address.
SUPERUSER_PAGES = {"view_on_site", "password_change", "password_change_done"}


class ReviewSite(admin.AdminSite):
    site_header = site_title = f"{settings.SITE_NAME} admin"
    index_title = "Home"
    site_url = reverse_lazy("home")  # type: ignore[assignment]

    def get_app_list(self, request: HttpRequest, app_label: str | None = None) -> list[Any]:
        apps = rename(super().get_app_list(request, app_label))
        return apps if app_label else by_job(apps)

    def has_permission(self, request: HttpRequest) -> bool:
        return super().has_permission(request) or is_reviewer(request)

    def login(self, request: HttpRequest, extra_context: Any = None) -> HttpResponse:
        """Use the site's own login page, which limits guesses and does not ask for staff."""
        if self.has_permission(request):
            return redirect("admin:index")
        if request.user.is_authenticated:
            raise PermissionDenied
        return redirect_to_login(request.GET.get("next") or reverse("admin:index"))

    def admin_view(self, view: View, cacheable: bool = False) -> View:
        @wraps(view)
        def guarded(request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponseBase:
            name = request.resolver_match.url_name if request.resolver_match else None
            if name in SUPERUSER_PAGES and not request.user.is_superuser:
                raise PermissionDenied
            try:
                return view(request, *args, **kwargs)
            except OverflowError as error:
                # Django's `pk__in` hands SQLite any number that a list of choices was sent.
                raise BadRequest("That number is too large.") from error

        page = super().admin_view(guarded, cacheable)

        @wraps(page)
        def page_or_fragment(request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponseBase:
            if _is_from_script(request) and not self.has_permission(request):
                return _ask_to_log_in(request)
            return page(request, *args, **kwargs)

        return cast("View", page_or_fragment)


def _is_from_script(request: HttpRequest) -> bool:
    headers = request.headers
    is_fetch = headers.get("Sec-Fetch-Mode", "navigate") != "navigate"
    return is_fetch or "HX-Request" in headers or "X-Requested-With" in headers


def _ask_to_log_in(request: HttpRequest) -> HttpResponse:
    """A script would follow a redirect, and take the login page for its answer."""
    if "HX-Request" not in request.headers:
        return HttpResponseForbidden(
            "Your session has ended. Log in again.", content_type="text/plain"
        )
    # Back to the page that asked, since the fragment's own address is no page.
    asking = HtmxDetails(request).current_url_abs_path or reverse("admin:index")
    return HttpResponseClientRedirect(redirect_to_login(asking, "admin:login").url)
