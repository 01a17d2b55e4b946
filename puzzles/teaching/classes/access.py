"""Who may open a teacher's pages, and a pupil's."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from django.contrib.auth.decorators import login_required
from django.http import Http404, HttpRequest, HttpResponseBase
from django.shortcuts import get_object_or_404
from django.views.decorators.cache import never_cache

from puzzles.accounts.visitors import visitor_of
from puzzles.teaching.classes.models import Pupil, SchoolClass

View = Callable[..., HttpResponseBase]


def teacher_required(view: View) -> View:
    """Gives the view the class that its address names as `class_id`, if it is the user's own."""

    @wraps(view)
    def checked(request: HttpRequest, class_id: int, **kwargs: Any) -> HttpResponseBase:
        school_class = get_object_or_404(SchoolClass, pk=class_id, teachers=request.user)
        return view(request, school_class, **kwargs)

    return never_cache(login_required(checked))


def pupil_required(view: View) -> View:
    """Gives the view the pupil who is signed in."""

    @wraps(view)
    def checked(request: HttpRequest, **kwargs: Any) -> HttpResponseBase:
        player = visitor_of(request).player
        pupil = player and Pupil.objects.filter(player=player).first()
        if not pupil:
            raise Http404
        return view(request, pupil, **kwargs)

    return never_cache(checked)
