from datetime import date

from django.db import models
from django.db.models import Q, QuerySet
from django.utils.translation import gettext_lazy as _

from puzzles.core.models import Puzzle
from puzzles.teaching.classes.models import Pupil, SchoolClass


class SpellingList(models.Model):
    school_class = models.ForeignKey(SchoolClass, models.CASCADE, related_name="lists")
    title = models.CharField(max_length=60)

    class Meta:
        ordering = ["pk"]

    def __str__(self) -> str:
        return self.title


class Word(models.Model):
    spelling_list = models.ForeignKey(SpellingList, models.CASCADE, related_name="words")
    position = models.PositiveSmallIntegerField()
    # Exactly as the teacher wrote it.
    text = models.CharField(max_length=64)
    # A sentence that uses the word, or a clue to it.
    sentence = models.CharField(max_length=200, blank=True)

    class Meta:
        ordering = ["position"]

    def __str__(self) -> str:
        return self.text


class AssignmentQuerySet(QuerySet["Assignment"]):
    def for_pupil(self, pupil: Pupil) -> "AssignmentQuerySet":
        chosen = Q(whole_class=True) | Q(pk__in=pupil.assignments.values("pk"))
        return self.filter(chosen, spelling_list__school_class=pupil.school_class_id)

    def opened_by(self, day: date) -> "AssignmentQuerySet":
        return self.filter(opens_on__lte=day)


class Assignment(models.Model):
    spelling_list = models.ForeignKey(SpellingList, models.CASCADE, related_name="assignments")
    # If so, it is also for pupils who join later, and `pupils` is empty.
    whole_class = models.BooleanField(default=True)
    pupils = models.ManyToManyField(Pupil, blank=True, related_name="assignments")
    opens_on = models.DateField()
    due_on = models.DateField()

    objects = AssignmentQuerySet.as_manager()

    def __str__(self) -> str:
        return self.spelling_list.title


class Activity(models.Model):
    """One thing for a pupil to do with an assignment's words."""

    class Type(models.TextChoices):
        PRACTICE = "practice", _("Spell it: practice")
        TEST = "test", _("Spell it: test")
        PUZZLE = "puzzle", _("Puzzle")

    assignment = models.ForeignKey(Assignment, models.CASCADE, related_name="activities")
    type = models.CharField(max_length=10, choices=Type)
    puzzle = models.OneToOneField(
        Puzzle, models.CASCADE, null=True, blank=True, related_name="activity"
    )

    class Meta:
        ordering = ["pk"]
        verbose_name_plural = "activities"

    def __str__(self) -> str:
        return self.puzzle.game.title if self.puzzle else self.get_type_display()
