from typing import Any

from django.db.models.signals import post_delete
from django.dispatch import receiver

from puzzles.editing.authoring.editing import delete_unplayed_board
from puzzles.editing.authoring.models import AuthoredPuzzle


@receiver(post_delete, sender=AuthoredPuzzle)
def delete_board(instance: AuthoredPuzzle, **kwargs: Any) -> None:
    delete_unplayed_board(instance)
