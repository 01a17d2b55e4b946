from functools import wraps
from http import HTTPStatus
from typing import Any
from uuid import UUID

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe
from django_htmx.http import HttpResponseClientRefresh

from puzzles.accounts.decorators import View, is_htmx, players_only
from puzzles.accounts.visitors import visitor_of
from puzzles.core.access import NotServed, served_game
from puzzles.core.views.errors import refuse
from puzzles.screening.spoilers import NameFilter
from puzzles.together.duels import nicknames, seats
from puzzles.together.duels.models import GAME, MODE, Duel
from puzzles.together.duels.standings import DuelStage, DuelState, record
from puzzles.web.rates import INVITATIONS, limited

MAX_LISTED = 60


def duel_action(view: View) -> View:
    """For a form. If it is refused, goes back to the duel, or the list, to say why."""

    @require_POST
    @limited(INVITATIONS)
    @wraps(view)
    def attempted(request: HttpRequest, **kwargs: UUID) -> HttpResponse:
        try:
            return view(request, **kwargs)
        except seats.DuelError as reason:
            messages.warning(request, str(reason))
            return redirect("duel" if kwargs else "duels", *kwargs.values())

    return attempted


@require_safe
@players_only
def index(request: HttpRequest) -> HttpResponse:
    visitor = visitor_of(request)
    context = _base_context()
    if player := visitor.player:
        name_filter = NameFilter(visitor)
        duels = Duel.objects.of(player).with_rounds().order_by("-lapses_at", "-pk")[:MAX_LISTED]
        standings = [DuelState(duel, player, name_filter) for duel in duels]
        standings.sort(key=lambda each: (each.stage != DuelStage.YOUR_TURN, not each.is_pending))
        context |= {"standings": standings, "record": record(player)}
    return render(request, "duels/index.html", context)


@duel_action
def new(request: HttpRequest) -> HttpResponse:
    served_game(GAME)
    visitor = visitor_of(request)
    if not visitor.may_play:
        return refuse(request, 403, _("Log in to play."))
    return redirect(seats.challenge(visitor.ensure_player()))


@require_safe
def detail(request: HttpRequest, key: UUID) -> HttpResponse:
    """The link that is sent around. It stores nothing, since preview bots open it too."""
    visitor, duel = visitor_of(request), _find(key)
    player, name_filter = visitor.player, NameFilter(visitor)
    context = _base_context() | {"duel": duel, "form": nicknames.form_for(visitor)}
    if player and duel.has_player(player):
        standing = DuelState(duel, player, name_filter)
        context |= {
            "standing": standing,
            "record": standing.rival and record(player, standing.rival),
            "rematch": Duel.objects.filter(rematch_of=duel).select_related("puzzle").first(),
        }
        return render(request, "duels/duel.html", context)
    if duel.has_free_seat:
        return _invitation(request, duel, context["form"])
    return render(request, "duels/closed.html", context)


@duel_action
def accept(request: HttpRequest, key: UUID) -> HttpResponse:
    visitor, duel = visitor_of(request), _find(key)
    if not visitor.may_play:
        return refuse(request, 403, _("Log in to play."))
    form = nicknames.NicknameForm(request.POST)
    if not form.is_valid() and duel.has_free_seat:
        return _invitation(request, duel, form)
    seats.take_seat(duel, visitor)
    if "name" in request.POST and form.is_valid():
        form.save_for(visitor.ensure_player())
    return redirect(duel.puzzle)


@duel_action
def nickname(request: HttpRequest, key: UUID) -> HttpResponse:
    standing, form = _own_standing(request, key), nicknames.NicknameForm(request.POST)
    if not form.is_valid():
        return render(request, "duels/nickname.html", {"duel": standing.duel, "form": form})
    form.save_for(standing.player)
    name = form.cleaned_data["name"]
    messages.success(
        request,
        _("Your opponents will see you as %(name)s.") % {"name": name}
        if name
        else _("You have no nickname now."),
    )
    return redirect(standing.duel)


@duel_action
def cancel(request: HttpRequest, key: UUID) -> HttpResponse:
    standing = _own_standing(request, key)
    seats.cancel(standing)
    messages.success(request, _("The duel is cancelled."))
    return redirect("duels")


@duel_action
def free_seat(request: HttpRequest, key: UUID) -> HttpResponse:
    standing = _own_standing(request, key)
    seats.free_seat(standing)
    if standing.is_challenger:
        messages.success(request, _("The seat is free. Send the link to someone else."))
        return redirect(standing.duel)
    messages.success(request, _("You have given up your seat."))
    return redirect("duels")


@duel_action
def rematch(request: HttpRequest, key: UUID) -> HttpResponse:
    standing = _own_standing(request, key)
    if not visitor_of(request).may_play:
        return refuse(request, 403, _("Log in to play."))
    if standing.is_pending:
        raise seats.DuelError(_("Finish this duel first."))
    return redirect(seats.rematch(standing.duel, standing.player))


@require_safe
def news(request: HttpRequest, key: UUID) -> HttpResponse:
    """Polled by the duel's page, and by a round's ending, while they wait for the other player."""
    try:
        standing = _own_standing(request, key)
    except NotServed:
        # Their seat has been freed since the page was made.
        if is_htmx(request):
            return HttpResponseClientRefresh()
        raise
    if standing.version == request.GET.get("seen"):
        return HttpResponse(status=HTTPStatus.NO_CONTENT)
    if "ending" in request.GET and standing.has_finished:
        # In place, so as not to disturb someone who is reading their missed words.
        return render(request, "duels/ending.html#standing", {"standing": standing})
    return HttpResponseClientRefresh()


def _invitation(
    request: HttpRequest, duel: Duel, form: nicknames.NicknameForm | None
) -> HttpResponse:
    challenger, name = duel.challenger, _("A friend")
    if challenger and (challenger.user or nicknames.nickname_of(challenger)):
        name = nicknames.shown_name(challenger, NameFilter(visitor_of(request)))
    context = _base_context() | {"duel": duel, "challenger": name, "form": form}
    return render(request, "duels/invitation.html", context)


def _base_context() -> dict[str, Any]:
    game = served_game(GAME)
    return {"game": game, "mode": game.modes[MODE]}


def _find(key: UUID) -> Duel:
    served_game(GAME)
    if duel := Duel.objects.with_rounds().filter(puzzle__key=key).first():
        return duel
    raise NotServed(_("There is no such duel. Check that the link is whole."))


def _own_standing(request: HttpRequest, key: UUID) -> DuelState:
    visitor, duel = visitor_of(request), _find(key)
    player = visitor.player
    if not (player and duel.has_player(player)):
        raise NotServed(_("This duel is between two other players."))
    return DuelState(duel, player, NameFilter(visitor))
