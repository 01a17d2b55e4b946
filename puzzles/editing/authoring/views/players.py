"""What a player sees who has been given a puzzle's link."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone
from django.utils.translation import gettext
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from puzzles.accounts.decorators import players_only
from puzzles.accounts.forms import posted
from puzzles.accounts.visitors import Visitor, visitor_of
from puzzles.core.access import NotServed, find_round, served_game
from puzzles.core.links import read_code
from puzzles.core.views.puzzles import play_page
from puzzles.editing.authoring.forms import EntryForm
from puzzles.editing.authoring.handover import earlier_entries, switch_guest
from puzzles.editing.authoring.kind import paused_message, taken_down
from puzzles.editing.authoring.models import AuthoredPuzzle, Entry
from puzzles.screening.names import is_taken
from puzzles.screening.spoilers import is_secret_now
from puzzles.web.lanes import PUZZLES, in_lane
from puzzles.web.rates import PUZZLE_LINKS, limited


@require_http_methods(["GET", "HEAD", "POST"])
@limited(PUZZLE_LINKS)
def invitation(request: HttpRequest, code: str) -> HttpResponse:
    authored, visitor = find_by_code(code), visitor_of(request)
    player, round_ = visitor.player, find_round(authored.puzzle, visitor)
    context = {"authored": authored, "game": authored.game, "is_author": authored.is_by(player)}
    if _is_closed_to(visitor, authored):
        return render(request, "authoring/kept.html", context)

    entry = authored.entries.filter(player=player).first()
    earlier = [] if visitor.user else list(earlier_entries(request, authored))
    nickname = entry.nickname if entry else _last_nickname(visitor)
    context |= {"name": nickname, "unfinished": _unfinished(authored, earlier)}
    if entry and round_:
        # The nickname is now on a result, which the next person at this browser must not take.
        context |= {"entry": entry, "round": round_, "is_over": round_.is_over(timezone.now())}
        return render(request, "authoring/invitation.html", context)

    form = EntryForm(
        posted(request), authored=authored, player=player, initial={"nickname": nickname}
    )
    if visitor.may_play and not authored.is_by(player) and form.is_valid():
        authored.entries.update_or_create(
            player=visitor.ensure_player(), defaults=form.cleaned_data
        )
        return redirect("authored-play", authored.code)
    if is_secret_now(authored.puzzle):
        context["paused"] = paused_message()
    # A class may have two Sams, so a nickname from this device is offered back, not assumed.
    typed = form.data.get("nickname", "")
    context["namesakes"] = [each for each in earlier if is_taken(typed, [each.nickname])]
    return render(request, "authoring/invitation.html", context | {"form": form})


@require_POST
def hand_over(request: HttpRequest, code: str) -> HttpResponse:
    """Where a class shares a tablet, the next player becomes a new guest."""
    return switch_guest(request, redirect("authored", code))


@require_POST
@limited(PUZZLE_LINKS)
def come_back(request: HttpRequest, code: str) -> HttpResponse:
    authored = find_by_code(code)
    for entry, token in earlier_entries(request, authored).items():
        if str(entry.pk) == request.POST.get("entry"):
            return switch_guest(request, redirect("authored-play", authored.code), token)
    return redirect(authored)


@require_safe
@players_only
@limited(PUZZLE_LINKS)
@in_lane(PUZZLES)
def play(request: HttpRequest, code: str) -> HttpResponse:
    authored, visitor = find_by_code(code), visitor_of(request)
    player = visitor.player
    is_let_in = authored.is_by(player) or authored.entries.filter(player=player).exists()
    if not is_let_in or _is_closed_to(visitor, authored):
        return redirect(authored)
    return play_page(request, authored.puzzle)


def find_by_code(code: str) -> AuthoredPuzzle:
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


def _is_closed_to(visitor: Visitor, authored: AuthoredPuzzle) -> bool:
    """While it is kept for a daily, it is open only to those who know it already."""
    if not authored.is_kept_for_daily or authored.is_by(visitor.player):
        return False
    return find_round(authored.puzzle, visitor) is None


def _unfinished(authored: AuthoredPuzzle, entries: list[Entry]) -> list[Entry]:
    over = authored.others_rounds.filter(attempt=1, closes_at__lte=timezone.now())
    finished = set(over.values_list("player", flat=True))
    return [entry for entry in entries if entry.player_id not in finished]


def _last_nickname(visitor: Visitor) -> str:
    entries = Entry.objects.filter(player=visitor.player).order_by("entered_at", "pk")
    return str(entries.last() or "")
