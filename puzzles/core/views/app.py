"""What lets the site be installed on a home screen."""

from django.conf import settings
from django.http import Http404, HttpRequest, HttpResponse
from django.template.loader import render_to_string
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_safe


@require_safe
@cache_control(no_cache=True)
def shell_file(request: HttpRequest, template: str, content_type: str) -> HttpResponse:
    """Rendered without the request: a service worker keeps these for whoever comes next."""
    return HttpResponse(render_to_string(template), content_type=f"{content_type}; charset=utf-8")


@require_safe
@cache_control(max_age=365 * 24 * 60 * 60, public=True, immutable=True)
def logo(request: HttpRequest, name: str) -> HttpResponse:
    if not settings.LOGO or name != settings.LOGO.name:
        raise Http404
    response = HttpResponse(settings.LOGO.content, content_type=settings.LOGO.content_type)
    # Drawing programs put styles inside an SVG, which the site's own policy would forbid.
    response["Content-Security-Policy"] = "default-src data:; style-src 'unsafe-inline'; sandbox"
    return response
