from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_http_methods, require_POST

from puzzles.accounts.decorators import players_only
from puzzles.accounts.forms import PreferencesForm
from puzzles.accounts.visitors import visitor_of


@require_http_methods(["GET", "HEAD", "POST"])
@players_only
def preferences(request: HttpRequest) -> HttpResponse:
    visitor = visitor_of(request)
    if request.method == "POST":
        form = PreferencesForm(request.POST, instance=visitor.ensure_player())
        if form.is_valid():
            form.save()
            messages.success(request, "Your settings are saved.")
            return redirect("preferences")
    else:
        form = PreferencesForm(instance=visitor.player)
    return render(request, "accounts/preferences.html", {"form": form})


@require_POST
@players_only
def overtime(request: HttpRequest) -> HttpResponse:
    """Saves the one preference that a timed round's start screen offers."""
    player = visitor_of(request).ensure_player()
    player.plays_overtime = "plays_overtime" in request.POST
    player.save(update_fields=["plays_overtime"])
    return HttpResponse(status=204)
