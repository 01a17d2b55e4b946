"""Who may open a teacher's pages, and a pupil's.

A pupil's page that sends work must not lose it at a hand-over. Put `@accepts_unsent_work` above
`@pupil_required` on the view that stores it. In the page, use `keep` and `forget` from
static/classes/unsent-work.js around each request.
"""

from collections.abc import Callable
from functools import wraps
from typing import Any

from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponseBase
from django.shortcuts import get_object_or_404, redirect
from django.utils.translation import gettext as _

from puzzles.accounts.decorators import is_htmx, open_to_pupils
from puzzles.accounts.visitors import visitor_of
from puzzles.core.views.errors import refuse
from puzzles.teaching.classes.models import Pupil, SchoolClass

View = Callable[..., HttpResponseBase]

# static/classes/pupil.js gives every htmx request the tag of the pupil whom its page was made for.
OWNER_HEADER = "Letterloft-Pupil"


def teacher_required(view: View) -> View:
    """Gives the view the class that its address names as `class_id`, if it is the user's own."""

    @wraps(view)
    def checked(request: HttpRequest, class_id: int, **kwargs: Any) -> HttpResponseBase:
        school_class = get_object_or_404(SchoolClass, pk=class_id, teachers=request.user)
        return view(request, school_class, **kwargs)

    return login_required(checked)


def pupil_required(view: View) -> View:
    """Gives the view the pupil who is signed in, unless the request comes from another's page."""

    @wraps(view)
    def checked(request: HttpRequest, **kwargs: Any) -> HttpResponseBase:
        pupil, visitor = pupil_of(request), visitor_of(request)
        if pupil and request.headers.get(OWNER_HEADER, visitor.tag) == visitor.tag:
            return view(request, pupil, **kwargs)
        if is_htmx(request):
            return refuse(request, 403, _("Sign in again to go on."))
        return redirect("pupil-home")

    return open_to_pupils(checked)


def pupil_of(request: HttpRequest) -> Pupil | None:
    player = visitor_of(request).pupil_player
    return getattr(player, "pupil", None)
