"""/healthz, for a load balancer or a monitor."""

from django.conf import settings
from django.core.cache import cache
from django.db import Error
from django.http import HttpRequest, HttpResponseBase, HttpResponseNotAllowed, JsonResponse

from puzzles.accounts.middleware import Handler
from puzzles.core.models import Installation

PATHS = {"/healthz", "/healthz/"}


def health_check(get_response: Handler) -> Handler:
    """The first middleware, since a load balancer asks by address and over plain HTTP."""

    def middleware(request: HttpRequest) -> HttpResponseBase:
        return _report(request) if request.path_info in PATHS else get_response(request)

    return middleware


def _report(request: HttpRequest) -> HttpResponseBase:
    if request.method not in {"GET", "HEAD"}:
        return HttpResponseNotAllowed(["GET", "HEAD"])
    headers = {"Cache-Control": "no-store"}
    parts = {"database": "ok"}
    try:
        Installation.objects.exists()
        # Play goes on without Redis, so its absence is reported but is no failure.
        if "redis" in settings.CACHES:
            cache.get("health")
            parts["redis"] = "down" if getattr(cache, "failed_at", None) else "ok"
    except Error:
        return JsonResponse({"database": "down"}, status=503, headers=headers)
    return JsonResponse(parts, headers=headers)
