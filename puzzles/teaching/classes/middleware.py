from http import HTTPStatus
from typing import Any

from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.deprecation import MiddlewareMixin

from puzzles.accounts import unsent_work
from puzzles.accounts.middleware import wants_page
from puzzles.accounts.visitors import PUPIL_COOKIE, visitor_of
from puzzles.core.access import find_puzzle
from puzzles.teaching.classes.sessions import renew


class PupilMiddleware(MiddlewareMixin):
    """Keeps a pupil to the views marked `open_to_pupils`, and signed in while they work."""

    def process_view(
        self, request: HttpRequest, view: Any, args: Any, kwargs: dict[str, Any]
    ) -> HttpResponse | None:
        visitor = visitor_of(request)
        if unsent_work.HEADER in request.headers and hasattr(view, "accepts_unsent_work"):
            return None
        if not hasattr(view, "open_to_pupils"):
            if visitor.is_pupil:
                raise PermissionDenied
            if request.path_info == "/" and visitor.is_at_class_tablet:
                return redirect("pupil-home")
        # A poll is no sign that anyone is there, and a read-out must not load the session.
        elif request.method == "POST" or wants_page(request):
            if visitor.is_pupil:
                renew(request)
            elif _is_back_at_a_pupils_puzzle(request, kwargs):
                return redirect("pupil-home")
        return None

    def process_response(self, request: HttpRequest, response: HttpResponse) -> HttpResponse:
        """Open pages watch the cookie, so taking it away tells them that the sign-in has ended."""
        failed = response.status_code >= HTTPStatus.INTERNAL_SERVER_ERROR
        was_checked = PUPIL_COOKIE in request.COOKIES and request.session.accessed and not failed
        if was_checked and not visitor_of(request).is_pupil:
            response.delete_cookie(PUPIL_COOKIE, samesite="Lax")
        return response


def _is_back_at_a_pupils_puzzle(request: HttpRequest, kwargs: dict[str, Any]) -> bool:
    """After a hand-over, Back should lead to the class's names, and not to an adult's page."""
    return (
        wants_page(request)
        and {"game", "key"} <= kwargs.keys()
        and visitor_of(request).is_at_class_tablet
        and find_puzzle(kwargs["game"], kwargs["key"]).policy.open_to_pupils
    )
