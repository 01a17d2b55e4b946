"""Keeps groups and places in step with other apps. A guest has no rows here to adopt."""

from typing import Any

from django.contrib.auth.models import User
from django.db import transaction
from django.db.models.signals import m2m_changed, post_delete, post_save, pre_save
from django.dispatch import receiver
from django.utils import timezone

from puzzles.accounts.export import data_requested
from puzzles.accounts.models import Player
from puzzles.accounts.visitors import Visitor
from puzzles.core.models import Puzzle, Round, can_no_longer_win
from puzzles.together.leaderboards.groups import close_if_empty, named_groups
from puzzles.together.leaderboards.models import Membership, Profile
from puzzles.together.names import NameScreen


@receiver(pre_save, sender=Round)
def list_new_round(instance: Round, **kwargs: Any) -> None:
    if instance.pk is None and instance.ranked:
        # The lock waits for an opt-out that is under way.
        profiles = Profile.objects.select_for_update().filter(player=instance.player_id)
        with transaction.atomic(savepoint=False):
            instance.listed = profiles.exists()


@receiver(post_save, sender=Profile)
def list_rounds(instance: Profile, **kwargs: Any) -> None:
    Round.objects.filter(player=instance.player_id, ranked=True, listed=False).update(listed=True)


@receiver(post_delete, sender=Profile)
def unlist_rounds(instance: Profile, **kwargs: Any) -> None:
    Round.objects.filter(player=instance.player_id, listed=True).update(listed=False)


@receiver(post_save, sender=User)
def list_while_active(instance: User, update_fields: frozenset[str] | None, **kwargs: Any) -> None:
    if update_fields is None or "is_active" in update_fields:
        rounds = Round.objects.filter(
            player__user=instance, player__profile__isnull=False, ranked=True
        )
        rounds.exclude(listed=instance.is_active).update(listed=instance.is_active)


@receiver(post_delete, sender=Membership)
def close_empty_group(instance: Membership, **kwargs: Any) -> None:
    close_if_empty(instance.group_id)


@receiver(m2m_changed, sender=Puzzle.previewed_by.through)
def unrank_previewer(instance: Puzzle, action: str, pk_set: set[int], **kwargs: Any) -> None:
    """Core looks for a preview as a round starts. This catches one made in mid-round."""
    if action == "post_add":
        rounds = instance.rounds.filter(player__user__in=pk_set)
        rounds.exclude(can_no_longer_win(timezone.now())).update(ranked=False)


@receiver(data_requested)
def export_names_and_groups(player: Player, visitor: Visitor, **kwargs: Any) -> dict[str, Any]:
    groups = named_groups(player, NameScreen(visitor))
    joined = dict(player.memberships.values_list("group", "joined_at"))
    return {
        "public_name": Profile.objects.filter(player=player).values_list("name", flat=True).first(),
        "groups": [
            {"name": name, "joined_at": joined[group.pk].isoformat()} for group, name in groups
        ],
    }
