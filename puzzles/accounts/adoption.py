"""Signing up or logging in keeps what the visitor did as a guest.

A guest who gave a nickname may be someone else at a shared tablet, so the account is asked first.
"""

from typing import Any

from django.contrib.auth.models import User
from django.db import transaction
from django.dispatch import Signal
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.http import url_has_allowed_host_and_scheme
from django.views.decorators.http import require_POST

from puzzles.accounts.models import Player
from puzzles.accounts.player_data import REGISTRY
from puzzles.accounts.visitors import FORMER_TAG_KEY, GUEST_COOKIE, visitor_of

# In the session until the question is answered: the nicknames that the browser's guest gave.
NICKNAMES_KEY = "guest_nicknames"

# Sent with `guest`, `player` and `request` once their rows have moved, before the guest is deleted.
guest_adopted = Signal()


def adopt_guest(request: HttpRequest, user: User, **kwargs: Any) -> None:
    if GUEST_COOKIE not in request.COOKIES:
        return
    guest = Player.objects.filter(guest_tag=visitor_of(request).guest_tag).first()
    names = {name for app in REGISTRY for name in app.nicknames(guest)} if guest else set()
    if nicknames := sorted(names - {""}):
        request.session[NICKNAMES_KEY] = nicknames
    else:
        _adopt(request, user)


@require_POST
def answer(request: HttpRequest) -> HttpResponse:
    """A guest who is someone else keeps their cookie, and so is back after a logout."""
    user = visitor_of(request).user
    if request.session.pop(NICKNAMES_KEY, None) and user and request.POST.get("mine") == "yes":
        _adopt(request, user)
    back = request.POST.get("next", "")
    is_local = back.startswith("/") and url_has_allowed_host_and_scheme(back, None)
    return redirect(back if is_local else "home")


def _adopt(request: HttpRequest, user: User) -> None:
    visitor = visitor_of(request)
    tag = request.session[FORMER_TAG_KEY] = visitor.guest_tag
    # Whoever uses this browser after a logout must be a different guest.
    visitor.issue_token()
    with transaction.atomic():
        guest = Player.objects.select_for_update().filter(guest_tag=tag).first()
        if guest:
            player, _ = Player.objects.get_or_create(user=user, defaults=guest.preferences)
            for app in REGISTRY:
                app.adopt(guest, player, request)
            guest_adopted.send(Player, guest=guest, player=player, request=request)
            guest.delete()
