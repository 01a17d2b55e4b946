"""Opting in to the public leaderboards, and out again."""

from functools import wraps
from typing import Any

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.http import url_has_allowed_host_and_scheme
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_POST

from puzzles.accounts.decorators import View
from puzzles.accounts.visitors import visitor_of
from puzzles.core.views.errors import refuse
from puzzles.together.leaderboards.forms import ProfileForm
from puzzles.together.leaderboards.models import Profile


def login_required_for_post(view: View) -> View:
    """For a view that takes only POST. `login_required` would come back to it with a GET."""

    @wraps(view)
    def checked(request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        if not request.user.is_authenticated:
            return refuse(request, 403, _("Log in first, then try again."))
        return view(request, *args, **kwargs)

    return checked


@require_http_methods(["GET", "HEAD", "POST"])
@login_required
def opt_in(request: HttpRequest) -> HttpResponse:
    form = None
    if request.method == "POST":
        form = ProfileForm(request.POST)
        if form.is_valid() and form.save_for(visitor_of(request).ensure_player()):
            messages.success(request, _("You are on the public leaderboards."))
            return redirect(_back(request))
    return render(request, "leaderboards/name.html", {"form": form, "back": _back(request)})


@require_POST
@login_required_for_post
def opt_out(request: HttpRequest) -> HttpResponse:
    Profile.objects.filter(player=visitor_of(request).player).delete()
    messages.success(request, _("You are off the public leaderboards, past ones included."))
    return redirect(_back(request))


def _back(request: HttpRequest) -> str:
    asked = request.POST.get("next", "")
    on_this_site = asked.startswith("/") and url_has_allowed_host_and_scheme(asked, None)
    return asked if on_this_site else reverse("preferences")
