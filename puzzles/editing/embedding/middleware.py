"""Makes a frame's reader a guest who needs no cookie.

The frame's script sends a random token in a header, which stands in for the guest's cookie. The
browser's real cookies are neither read nor written, so a frame is never an account or a pupil.
"""

from typing import Any
from urllib.parse import unquote

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.utils.deprecation import MiddlewareMixin
from django.utils.translation import gettext as _

from puzzles.accounts.visitors import GUEST_COOKIE, GUEST_TOKEN, IN_FRAME, ZONE_COOKIE
from puzzles.core.access import NotServed
from puzzles.core.links import HOST_PAGE
from puzzles.core.views.errors import refuse
from puzzles.editing.embedding.forms import PageForm

TOKEN_HEADER = "Letterloft-Reader"
ZONE_HEADER = "Letterloft-Zone"
PAGE_HEADER = "Letterloft-Page"
FRAMES = "/embed/"
# A frame may ask for anything under a round's address, where games add views too, and for these.
ROUND_ROUTE = "/play/<uuid:key>/"
OTHER_VIEWS = {"embed", "embed-authored", "large_tiles", "overtime", "readout", "word"}


class ReaderMiddleware(MiddlewareMixin):
    """Goes above all middleware that reads or sets a cookie."""

    def process_request(self, request: HttpRequest) -> None:
        is_frame = settings.EMBED_ORIGINS and request.path_info.startswith(FRAMES)
        if is_frame or TOKEN_HEADER in request.headers:
            vars(request)[IN_FRAME] = True
            request.COOKIES = {
                GUEST_COOKIE: request.headers.get(TOKEN_HEADER, ""),
                ZONE_COOKIE: request.headers.get(ZONE_HEADER, ""),
            }

    def process_view(self, request: HttpRequest, *view: Any) -> HttpResponse | None:
        if TOKEN_HEADER not in request.headers:
            return None
        check_embedding_is_on()
        match = request.resolver_match
        assert match
        is_play = ROUND_ROUTE in match.route or match.view_name in OTHER_VIEWS
        if not (is_play and GUEST_TOKEN.fullmatch(request.headers[TOKEN_HEADER])):
            return refuse(request, 403, _("You don’t have permission to do that."))
        if not settings.GUEST_PLAY:
            return refuse(request, 403, needs_account())
        if page := request.headers.get(PAGE_HEADER):
            vars(request)[HOST_PAGE] = PageForm({"page": unquote(page)}).address
        # CSRF abuses what a browser sends by itself, and all of that has been put aside.
        vars(request)["csrf_processing_done"] = True
        return None

    def process_response(self, request: HttpRequest, response: HttpResponse) -> HttpResponse:
        if IN_FRAME in vars(request):
            response.cookies.clear()
        return response


def check_embedding_is_on() -> None:
    if not settings.EMBED_ORIGINS:
        raise NotServed(_("This site’s puzzles can’t be embedded."))


def needs_account() -> str:
    return _("These puzzles need an account, so they can’t be played on this page.")
