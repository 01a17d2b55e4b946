"""A tablet that a class shares remembers the guests who handed it on, so that each can return.

It keeps their tokens in a cookie. A nickname alone therefore opens no round on another device.
"""

from django.contrib.auth import logout
from django.http import HttpRequest, HttpResponse
from django.urls import reverse

from puzzles.accounts.visitors import GUEST_COOKIE, tag_for, visitor_of
from puzzles.editing.authoring.models import AuthoredPuzzle, Entry
from puzzles.web.cookies import cookie_items, set_lasting_cookie

COOKIE = "earlier_guests"
# A cookie holds 4,096 bytes, and a token with its separator takes 44.
MAX_REMEMBERED = 80


def earlier_entries(request: HttpRequest, authored: AuthoredPuzzle) -> dict[Entry, str]:
    """The entries of this browser's earlier guests, each with its guest's token."""
    tokens = {tag_for(token): token for token in cookie_items(request, COOKIE)}
    entries = authored.entries.filter(player__guest_tag__in=tokens).select_related("player")
    return {entry: tokens[str(entry.player.guest_tag)] for entry in entries.order_by("nickname")}


def switch_guest(request: HttpRequest, response: HttpResponse, token: str = "") -> HttpResponse:
    """Makes the browser the guest with this token, or else a new one."""
    visitor = visitor_of(request)
    if visitor.user:
        logout(request)
    tokens = cookie_items(request, COOKIE)
    if visitor.player:
        tokens.append(request.COOKIES[GUEST_COOKIE])
    visitor.issued_token = token or visitor.issue_token()
    others = [each for each in dict.fromkeys(tokens) if each != token]
    # Only puzzles' links need it, so it adds no weight to a move.
    path = reverse("authored", args=["code"]).removesuffix("code/")
    set_lasting_cookie(response, COOKIE, ".".join(others[-MAX_REMEMBERED:]), path)
    return response
