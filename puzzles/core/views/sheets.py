from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.cache import patch_vary_headers

from puzzles.accounts.decorators import is_htmx
from puzzles.core.models import Puzzle


def render_sheet(
    request: HttpRequest,
    template: str,
    context: dict[str, Any],
    *,
    title: str,
    back: Puzzle | None = None,
) -> HttpResponse:
    """A fragment for htmx to put over the game, or a page of its own for a plain link."""
    if is_htmx(request):
        response = render(request, template, context)
    else:
        page = {"sheet": template, "title": title, "puzzle": back, "game": back and back.game}
        response = render(request, "core/sheet.html", page | context)
    # Or the Back button would show the bare fragment.
    patch_vary_headers(response, ["HX-Request"])
    return response
