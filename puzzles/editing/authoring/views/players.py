"""What a player sees who has been given a puzzle's link."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone
from django.utils.translation import gettext
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from puzzles.accounts.decorators import players_only
from puzzles.accounts.visitors import Visitor, visitor_of
from puzzles.core.access import NotServed, find_round, served_game
from puzzles.core.codes import read_code
from puzzles.core.views.puzzles import play_page
from puzzles.editing.authoring.forms import EntryForm
from puzzles.editing.authoring.kind import taken_down
from puzzles.editing.authoring.models import AuthoredPuzzle, Entry
from puzzles.limits.lanes import PUZZLES, in_lane
from puzzles.limits.rates import PUZZLE_LINKS, limited


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
@limited(PUZZLE_LINKS)
def invitation(request: HttpRequest, code: str) -> HttpResponse:
    authored, visitor = _find(code), visitor_of(request)
    player, round_ = visitor.player, find_round(authored.puzzle, visitor)
    context = {"authored": authored, "game": authored.game, "is_author": authored.is_by(player)}
    if _is_shut_to(visitor, authored):
        return render(request, "authoring/kept.html", context)

    entry = authored.entries.filter(player=player).first()
    if entry and round_:
        # The nickname is now on a result, which the next person at this browser must not take.
        context |= {"entry": entry, "is_over": round_.is_over(timezone.now())}
        return render(request, "authoring/invitation.html", context)

    form = EntryForm(
        request.POST if request.method == "POST" else None,
        authored=authored,
        player=player,
        initial={"nickname": entry or _last_nickname(visitor)},
    )
    if visitor.may_play and not authored.is_by(player) and form.is_valid():
        authored.entries.update_or_create(
            player=visitor.ensure_player(), defaults=form.cleaned_data
        )
        return redirect("authored-play", authored.code)
    return render(request, "authoring/invitation.html", context | {"form": form})


@require_POST
def hand_over(request: HttpRequest, code: str) -> HttpResponse:
    """Where a class shares a tablet, the next player becomes a new guest."""
    visitor_of(request).issue_token()
    return redirect("authored", code)


@require_safe
@never_cache
@players_only
@limited(PUZZLE_LINKS)
@in_lane(PUZZLES)
def play(request: HttpRequest, code: str) -> HttpResponse:
    authored, visitor = _find(code), visitor_of(request)
    player = visitor.player
    is_let_in = authored.is_by(player) or authored.entries.filter(player=player).exists()
    if not is_let_in or _is_shut_to(visitor, authored):
        return redirect(authored)
    return play_page(request, authored.puzzle)


def _find(code: str) -> AuthoredPuzzle:
    authored = (
        AuthoredPuzzle.objects.select_related("puzzle", "daily")
        .filter(code=read_code(code))
        .first()
    )
    if authored is None:
        raise NotServed(
            gettext("No puzzle has this link. Check its letters, or ask whether it was deleted.")
        )
    served_game(authored.puzzle.slug)
    if authored.taken_down:
        raise taken_down()
    return authored


def _is_shut_to(visitor: Visitor, authored: AuthoredPuzzle) -> bool:
    """While it is kept for a daily, it is open only to those who know it already."""
    if not authored.is_kept_for_daily or authored.is_by(visitor.player):
        return False
    return find_round(authored.puzzle, visitor) is None


def _last_nickname(visitor: Visitor) -> str:
    entries = Entry.objects.filter(player=visitor.player).order_by("entered_at", "pk")
    return str(entries.last() or "")
