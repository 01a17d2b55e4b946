from typing import Any

from django.db.models.signals import post_delete
from django.dispatch import receiver

from puzzles.core.models import Puzzle, Round
from puzzles.teaching.assignments.models import Activity


@receiver(post_delete, sender=Activity)
def delete_board(instance: Activity, **kwargs: Any) -> None:
    """A board and its rounds go with their activity, and so with their class."""
    if instance.puzzle_id:
        Round.objects.filter(puzzle=instance.puzzle_id).delete()
        Puzzle.objects.filter(pk=instance.puzzle_id).delete()
