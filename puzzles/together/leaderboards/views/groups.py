from uuid import UUID

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from puzzles.accounts.forms import posted
from puzzles.accounts.visitors import visitor_of
from puzzles.screening.spoilers import NameFilter
from puzzles.together.leaderboards import groups
from puzzles.together.leaderboards.forms import GroupForm
from puzzles.together.leaderboards.models import Group
from puzzles.together.leaderboards.views.profiles import login_required_for_post
from puzzles.web.rates import INVITATIONS, limited


@require_http_methods(["GET", "HEAD", "POST"])
@login_required
def index(request: HttpRequest) -> HttpResponse:
    visitor = visitor_of(request)
    form = GroupForm(posted(request))
    if form.is_valid():
        INVITATIONS.count(request)
        try:
            return redirect(groups.create_group(form.cleaned_data["name"], visitor.ensure_player()))
        except groups.GroupLimitError as reason:
            form.add_error(None, str(reason))
    context = {"form": form, "groups": groups.named_groups(visitor.player, NameFilter(visitor))}
    return render(request, "leaderboards/groups.html", context)


@require_safe
@login_required
def detail(request: HttpRequest, key: UUID) -> HttpResponse:
    visitor = visitor_of(request)
    group, name_filter = groups.own_group(visitor.player, key), NameFilter(visitor)
    memberships = group.memberships.active().select_related("player__user")
    context = {
        "group": group,
        "name": name_filter.unless_blocked(group.name),
        "members": [(each, name_filter.player(each.player)) for each in memberships],
        "is_owner": group.is_owned_by(visitor.ensure_player()),
    }
    return render(request, "leaderboards/group.html", context)


@require_safe
def invitation(request: HttpRequest, invitation: UUID) -> HttpResponse:
    """Shows the group's name and nothing else, to people and preview bots alike."""
    visitor, group = visitor_of(request), groups.invited_to(invitation)
    if (player := visitor.player) and group.memberships.filter(player=player).exists():
        return redirect(group)
    context = {
        "invitation": invitation,
        "name": NameFilter(visitor).unless_blocked(group.name),
    }
    return render(request, "leaderboards/invitation.html", context)


@require_POST
@login_required_for_post
@limited(INVITATIONS)
def join(request: HttpRequest, invitation: UUID) -> HttpResponse:
    try:
        return redirect(groups.join(invitation, visitor_of(request).ensure_player()))
    except groups.GroupLimitError as reason:
        messages.warning(request, str(reason))
        return redirect("group-invitation", invitation)


@require_POST
@login_required_for_post
def leave(request: HttpRequest, key: UUID) -> HttpResponse:
    player = visitor_of(request).player
    groups.own_group(player, key).memberships.filter(player=player).delete()
    messages.success(request, _("You have left the group."))
    return redirect("groups")


@require_POST
@login_required_for_post
def remove(request: HttpRequest, key: UUID, member: int) -> HttpResponse:
    group = _owned_group(request, key)
    others = group.memberships.exclude(player=visitor_of(request).player)
    if membership := others.filter(pk=member).first():
        groups.remove(membership)
        name = NameFilter(visitor_of(request)).player(membership.player)
        messages.success(
            request,
            _("You removed %(name)s. The group has a new link to join by.") % {"name": name},
        )
    else:
        messages.warning(request, _("There is no such other member."))
    return redirect(group)


@require_POST
@login_required_for_post
@limited(INVITATIONS)
def renew(request: HttpRequest, key: UUID) -> HttpResponse:
    group = _owned_group(request, key)
    groups.renew_link(group)
    messages.success(request, _("The link is new. The old one no longer works."))
    return redirect(group)


def _owned_group(request: HttpRequest, key: UUID) -> Group:
    player = visitor_of(request).player
    group = groups.own_group(player, key)
    if not (player and group.is_owned_by(player)):
        raise PermissionDenied
    return group
