from typing import Any

from django.db.models.signals import post_delete
from django.dispatch import receiver

from puzzles.core.models import Puzzle, Round
from puzzles.together.rooms.models import Heat


@receiver(post_delete, sender=Heat)
def delete_puzzle(instance: Heat, **kwargs: Any) -> None:
    """A room's puzzles and rounds have no page without it."""
    Round.objects.filter(puzzle=instance.puzzle_id).delete()
    Puzzle.objects.filter(pk=instance.puzzle_id).delete()
