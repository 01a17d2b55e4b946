"""An account's choice of interface language.

Pages read only the browser's cookie, which costs no query. A login sets it from the account.
"""

from typing import Any

from django.contrib.auth.models import User
from django.http import HttpRequest, HttpResponse
from django.views import i18n

from puzzles.accounts.models import Player
from puzzles.accounts.visitors import visitor_of
from puzzles.web.i18n import chosen_language, offered_languages


def set_language(request: HttpRequest) -> HttpResponse:
    """Django's view, which sets the cookie. An account keeps the choice as well."""
    visitor, language = visitor_of(request), request.POST.get("language", "")
    if visitor.user and language in offered_languages():
        player = visitor.ensure_player()
        player.language = language
        player.save(update_fields=["language"])
    return i18n.set_language(request)


def language_of(user: User) -> str:
    """Empty if they have chosen none, or one that the site no longer offers."""
    players = Player.objects.filter(user=user, language__in=offered_languages())
    return players.values_list("language", flat=True).first() or ""


def keep_guests_language(request: HttpRequest, user: User, **kwargs: Any) -> None:
    """At sign-up only: the cookie may be someone else's, and must not change an older account."""
    if language := chosen_language(request):
        guest = Player.objects.filter(guest_tag=visitor_of(request).guest_tag).first()
        preferences = guest.preferences if guest else {}
        Player.objects.create(user=user, language=language, **preferences)


def restore_language(request: HttpRequest, user: User, **kwargs: Any) -> None:
    visitor_of(request).language_to_set = language_of(user)
