from typing import Any

from django.db.models.signals import post_save
from django.dispatch import receiver

from puzzles.core.models import Puzzle
from puzzles.editing.upcoming.dailies import viewers_of_drafts


@receiver(post_save, sender=Puzzle)
def mark_those_who_saw_it(instance: Puzzle, created: bool, raw: bool, **kwargs: Any) -> None:
    """Having seen a board follows it through a swap or an undo, and if it is dealt again."""
    if created and instance.date and not raw and (viewers := viewers_of_drafts(instance)):
        instance.previewed_by.add(*viewers)
