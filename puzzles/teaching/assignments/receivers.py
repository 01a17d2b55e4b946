from typing import Any

from django.db.models import Exists, OuterRef, Q
from django.db.models.functions import Coalesce
from django.db.models.signals import post_delete, pre_delete
from django.dispatch import receiver

from puzzles.core.models import Puzzle, Round
from puzzles.teaching.assignments.models import Activity, Assignment, SpellingList
from puzzles.teaching.classes.models import Pupil


@receiver(post_delete, sender=Activity)
def delete_board(instance: Activity, **kwargs: Any) -> None:
    """A board and its rounds go with their activity, and so with their class."""
    if instance.puzzle_id:
        Round.objects.filter(puzzle=instance.puzzle_id).delete()
        Puzzle.objects.filter(pk=instance.puzzle_id).delete()


@receiver(pre_delete, sender=Pupil)
def delete_own_extra_practice(instance: Pupil, **kwargs: Any) -> None:
    """Such a list records the words that they missed. It stays if another pupil has had it."""
    others = Pupil.objects.exclude(pk=instance.pk)
    shared = Assignment.objects.filter(
        Q(spelling_list=OuterRef("pk")) | Q(spelling_list__replaced_by=OuterRef("pk")),
        Q(whole_class=True)
        | Q(pupils__in=others)
        | Q(activities__tries__pupil__in=others)
        | Q(activities__puzzle__rounds__player__pupil__in=others),
    )
    own = instance.assignments.values(key=Coalesce("spelling_list__replaced_by", "spelling_list"))
    SpellingList.objects.filter(~Exists(shared), pk__in=own, is_extra_practice=True).delete()
