from collections.abc import Callable
from functools import wraps

from allauth.account import views as allauth_views
from allauth.decorators import rate_limit
from django.contrib import messages
from django.contrib.auth import logout
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.debug import sensitive_post_parameters
from django.views.decorators.http import require_http_methods, require_POST

from puzzles.accounts.decorators import View, needs_passwords, open_to_pupils, players_only
from puzzles.accounts.forms import DeletionForm, EmailForm, PreferencesForm, posted
from puzzles.accounts.player_data import delete_player, export_player_data
from puzzles.accounts.sso.connections import recently_confirmed
from puzzles.accounts.visitors import visitor_of
from puzzles.web.lanes import ERRANDS, PASSWORDS, in_lane
from puzzles.web.rates import DOWNLOADS, limited

limit_email_changes: Callable[[View], View] = rate_limit(action="manage_email")
set_password = needs_passwords(recently_confirmed(allauth_views.password_set))


@wraps(allauth_views.login)
def login(request: HttpRequest) -> HttpResponse:
    """The page is always open, since it offers single sign-on too."""
    view: View = allauth_views.login
    return view(request) if request.method in {"GET", "HEAD"} else needs_passwords(view)(request)


@require_http_methods(["GET", "HEAD", "POST"])
@players_only
def preferences(request: HttpRequest) -> HttpResponse:
    visitor = visitor_of(request)
    if request.method == "POST":
        form = PreferencesForm(request.POST, instance=visitor.ensure_player())
        if form.is_valid():
            form.save()
            messages.success(request, _("Your settings are saved."))
            return redirect("preferences")
    else:
        form = PreferencesForm(instance=visitor.player)
    return render(request, "accounts/preferences.html", {"form": form})


@require_POST
@players_only
def overtime(request: HttpRequest) -> HttpResponse:
    """Saves the one preference that a timed round's start screen offers."""
    return _save_checkbox(request, "plays_overtime")


@open_to_pupils
@require_POST
@players_only
def large_tiles(request: HttpRequest) -> HttpResponse:
    """Saves the box in the menu, in How to play and on a pupil's home page."""
    return _save_checkbox(request, "large_tiles")


def _save_checkbox(request: HttpRequest, field: str) -> HttpResponse:
    player = visitor_of(request).ensure_player()
    setattr(player, field, field in request.POST)
    player.save(update_fields=[field])
    return HttpResponse(status=204)


@require_http_methods(["GET", "HEAD", "POST"])
@login_required
@limit_email_changes
@sensitive_post_parameters("password")
@in_lane(PASSWORDS)
@recently_confirmed
def email(request: HttpRequest) -> HttpResponse:
    assert request.user.is_authenticated
    form = EmailForm(request.user, posted(request))
    if form.is_valid():
        form.save()
        if form.cleaned_data["email"]:
            messages.success(request, _("Your email address is saved."))
        else:
            messages.success(request, _("Your email address is removed."))
        return redirect("preferences")
    return render(request, "accounts/email.html", {"form": form})


@require_POST
@limited(DOWNLOADS)
@in_lane(ERRANDS)
def download(request: HttpRequest) -> HttpResponse:
    visitor = visitor_of(request)
    disposition = f'attachment; filename="letterloft-{visitor.today}.json"'
    return JsonResponse(export_player_data(visitor), headers={"Content-Disposition": disposition})


@require_http_methods(["GET", "HEAD", "POST"])
@sensitive_post_parameters("password")
@in_lane(PASSWORDS)
@recently_confirmed
def delete(request: HttpRequest) -> HttpResponse:
    visitor = visitor_of(request)
    form = DeletionForm(visitor.user, posted(request))
    if form.is_valid():
        gone = _("Your account is deleted.") if visitor.user else _("Your rounds are deleted.")
        if visitor.user:
            visitor.user.delete()
        elif visitor.player:
            delete_player(visitor.player)
        logout(request)
        # A tab that is still open must not bring the same guest back.
        visitor.issue_token()
        messages.success(request, gone)
        return redirect("home")
    rounds = visitor.player.rounds.count() if visitor.player else 0
    return render(request, "accounts/delete.html", {"form": form, "rounds": rounds})
