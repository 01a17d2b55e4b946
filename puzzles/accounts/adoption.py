"""Signing up or logging in keeps what the visitor did as a guest."""

from typing import Any

from django.contrib.auth.models import User
from django.db import transaction
from django.dispatch import Signal
from django.http import HttpRequest

from puzzles.accounts.models import Player
from puzzles.accounts.visitors import FORMER_TAG_KEY, GUEST_COOKIE, visitor_of

# Sent with `guest`, `player` and `request` before the guest is deleted. Each app moves its rows.
guest_adopted = Signal()


def adopt_guest(request: HttpRequest, user: User, **kwargs: Any) -> None:
    if GUEST_COOKIE not in request.COOKIES:
        return
    visitor = visitor_of(request)
    tag = request.session[FORMER_TAG_KEY] = visitor.guest_tag
    # Whoever uses this browser after a logout must be a different guest.
    visitor.issue_token()
    with transaction.atomic():
        guest = Player.objects.select_for_update().filter(guest_tag=tag).first()
        if guest:
            preferences = {"time_zone": guest.time_zone, "plays_overtime": guest.plays_overtime}
            player, _ = Player.objects.get_or_create(user=user, defaults=preferences)
            guest_adopted.send(Player, guest=guest, player=player, request=request)
            guest.delete()
