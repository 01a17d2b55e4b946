"""/healthz, for a load balancer or a monitor."""

from django.conf import settings
from django.core.cache import cache, caches
from django.db import Error
from django.http import HttpRequest, HttpResponseBase, HttpResponseNotAllowed, JsonResponse

from puzzles.accounts.middleware import Handler
from puzzles.operations import disk
from puzzles.web.admission import REFUSED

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
    parts = {"database": "down"} if REFUSED in request.META else _check()
    return JsonResponse(parts, status=200 if parts["database"] == "ok" else 503, headers=headers)


def _check() -> dict[str, str]:
    if disk.is_full():
        return {"database": "disk full"}
    parts = {"database": "ok"}
    try:
        # A write, since a database that can only be read keeps no move.
        caches["database" if "redis" in settings.CACHES else "default"].set("health", True)
        # Play goes on without Redis, so its absence is reported but is no failure.
        if "redis" in settings.CACHES:
            cache.get("health")
            parts["redis"] = "down" if getattr(cache, "failed_at", None) else "ok"
    except Error as error:
        return {"database": "disk full" if disk.is_cause_of(error) else "down"}
    return parts
