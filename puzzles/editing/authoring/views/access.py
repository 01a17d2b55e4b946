from functools import wraps

from django.contrib.auth.views import redirect_to_login
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from django.utils.translation import gettext

from puzzles.accounts.decorators import View
from puzzles.accounts.visitors import visitor_of
from puzzles.core.access import NotServed
from puzzles.core.links import read_code
from puzzles.core.registry import games
from puzzles.editing.authoring.models import AuthoredPuzzle


def served() -> QuerySet[AuthoredPuzzle]:
    """Those of the games that are switched on."""
    return AuthoredPuzzle.objects.filter(puzzle__slug__in=games()).select_related("puzzle", "daily")


def author_only(view: View) -> View:
    """Gives the view the puzzle that the address's code names, if the visitor made it."""

    @wraps(view)
    def checked(request: HttpRequest, code: str, **kwargs: str) -> HttpResponse:
        user = visitor_of(request).user
        if user is None:
            is_page = request.method == "GET"
            return redirect_to_login(
                request.path if is_page else reverse("own-puzzle", args=[code])
            )
        authored = served().filter(code=read_code(code), author__user=user).first()
        if authored is None:
            raise NotServed(gettext("You have no puzzle with that code."))
        return view(request, authored, **kwargs)

    return checked
