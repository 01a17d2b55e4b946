"""Keeps groups and places in step with other apps."""

from typing import Any

from django.contrib.auth.models import User
from django.db import transaction
from django.db.models.signals import m2m_changed, post_delete, post_save
from django.dispatch import receiver
from django.utils import timezone

from puzzles.core.models import Puzzle, Round, can_no_longer_win
from puzzles.together.leaderboards.groups import close_if_empty
from puzzles.together.leaderboards.models import Membership, Profile


@receiver(post_save, sender=Round)
def list_new_round(instance: Round, created: bool, raw: bool, **kwargs: Any) -> None:
    if created and instance.ranked and not raw:
        # The lock waits for an opt-out that is under way.
        profiles = Profile.objects.select_for_update().filter(player=instance.player_id)
        with transaction.atomic(savepoint=False):
            if profiles.exists():
                instance.listed = True
                instance.save(update_fields=["listed"])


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
