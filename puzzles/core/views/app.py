"""What lets the site be installed on a home screen."""

from django.http import HttpRequest, HttpResponse
from django.template.loader import render_to_string
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_safe


@require_safe
@cache_control(no_cache=True)
def shell_file(request: HttpRequest, template: str, content_type: str) -> HttpResponse:
    """Rendered without the request: a service worker keeps these for whoever comes next."""
    return HttpResponse(render_to_string(template), content_type=f"{content_type}; charset=utf-8")
