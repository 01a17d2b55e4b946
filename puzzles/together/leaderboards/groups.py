"""Founding, joining and leaving private groups."""

import uuid

from django.db import transaction
from django.utils.translation import gettext as _

from puzzles.accounts.models import Player
from puzzles.core.access import NotServed
from puzzles.screening.spoilers import NameFilter
from puzzles.together.leaderboards.models import Group, Membership

MAX_MEMBERS = 100
MAX_GROUPS = 20


class GroupLimitError(Exception):
    """The message is meant for the player."""


def own_group(player: Player | None, key: uuid.UUID) -> Group:
    """To an outsider, a group looks just like one that does not exist."""
    if player and (group := Group.objects.filter(key=key, memberships__player=player).first()):
        return group
    raise NotServed(_("You are not in a group at this address."))


def named_groups(player: Player | None, name_filter: NameFilter) -> list[tuple[Group, str]]:
    if player is None:
        return []
    groups = Group.objects.filter(memberships__player=player).order_by("name")
    return [(group, name_filter.unless_blocked(group.name)) for group in groups]


def invited_to(invitation: uuid.UUID, *, lock: bool = False) -> Group:
    groups = Group.objects.select_for_update() if lock else Group.objects.all()
    if group := groups.filter(invitation=invitation).first():
        return group
    raise NotServed(_("This link to a group no longer works. Ask a member for the new one."))


@transaction.atomic
def create_group(name: str, player: Player) -> Group:
    return join(Group.objects.create(name=name).invitation, player)


@transaction.atomic
def join(invitation: uuid.UUID, player: Player) -> Group:
    # Under the lock, the group cannot fill up, empty or renew its link meanwhile.
    group = invited_to(invitation, lock=True)
    if group.memberships.filter(player=player).exists():
        return group
    if group.memberships.active().count() >= MAX_MEMBERS:
        raise GroupLimitError(
            _("This group is full: it has %(most)s members.") % {"most": MAX_MEMBERS}
        )
    if player.memberships.count() >= MAX_GROUPS:
        raise GroupLimitError(
            _("You are in %(most)s groups, which is the most. Leave one first.")
            % {"most": MAX_GROUPS}
        )
    Membership.objects.create(group=group, player=player)
    return group


@transaction.atomic
def remove(membership: Membership) -> None:
    """The link is renewed too, or the removed member could walk back in."""
    renew_link(membership.group)
    membership.delete()


def renew_link(group: Group) -> None:
    Group.objects.filter(pk=group.pk).update(invitation=uuid.uuid4())


@transaction.atomic
def close_if_empty(group_id: int) -> None:
    # Without the lock, the last two to leave could each see the other still there.
    group = Group.objects.select_for_update().filter(pk=group_id).first()
    if group and not group.memberships.exists():
        group.delete()
