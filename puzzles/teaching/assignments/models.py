import unicodedata
from datetime import date, timedelta

from django.db import models
from django.db.models import F, Q, QuerySet
from django.urls import reverse
from django.utils.translation import gettext_lazy as _

from puzzles.core.models import Puzzle
from puzzles.core.registry import all_games
from puzzles.teaching.classes.models import Pupil, SchoolClass

KIND = "assigned"

# For one class. Extra practice counts only as assignments, and each pupil may have one a week.
MAX_LISTS = 500
MAX_ASSIGNMENTS = 3000
# For one list.
MAX_WORDS = 100
LONGEST_TITLE = 60
LONGEST_WORD = 64
LONGEST_SENTENCE = 200
INDIVIDUAL_PRACTICE_LISTED_FOR = timedelta(days=14)
PLAIN_MARKS = str.maketrans(dict.fromkeys("’‘‛ʼʻʹ′´`＇", "'") | dict.fromkeys("‐‑‒–—−﹣－", "-"))


def normalise_marks(text: str) -> str:
    """The text with one form of each accent, apostrophe, hyphen and space."""
    if not text.isascii():
        visible = "".join(each for each in text if unicodedata.category(each) != "Cf")
        text = unicodedata.normalize("NFC", visible)
    return " ".join(text.translate(PLAIN_MARKS).split())


class SpellingList(models.Model):
    school_class = models.ForeignKey(SchoolClass, models.CASCADE, related_name="lists")
    title = models.CharField(max_length=LONGEST_TITLE)
    # Set on a copy that keeps a list's words as they were before an edit, for past assignments.
    replaced_by = models.ForeignKey(
        "self", models.CASCADE, null=True, blank=True, related_name="earlier_versions"
    )
    # Whether it was made from words that pupils missed, rather than written by a teacher.
    is_extra_practice = models.BooleanField(default=False)

    class Meta:
        ordering = ["pk"]

    def __str__(self) -> str:
        return self.title

    def get_absolute_url(self) -> str:
        return reverse("spelling-list", args=[self.school_class_id, self.replaced_by_id or self.pk])

    @property
    def sentences(self) -> dict[str, str]:
        """By word, in the list's order."""
        return {word.text: word.sentence for word in self.words.all()}


class Word(models.Model):
    spelling_list = models.ForeignKey(SpellingList, models.CASCADE, related_name="words")
    position = models.PositiveSmallIntegerField()
    # Exactly as the teacher wrote it.
    text = models.CharField(max_length=LONGEST_WORD)
    # A sentence that uses the word, or a clue to it.
    sentence = models.CharField(max_length=LONGEST_SENTENCE, blank=True)

    class Meta:
        ordering = ["position"]

    def __str__(self) -> str:
        return self.text


class AssignmentQuerySet(QuerySet["Assignment"]):
    def for_class(self, school_class: SchoolClass) -> "AssignmentQuerySet":
        """All but those that were withdrawn."""
        return self.filter(spelling_list__school_class=school_class, withdrawn=False)

    def for_pupil(self, pupil: Pupil) -> "AssignmentQuerySet":
        for_everyone = Q(whole_class=True, due_on__gte=pupil.joined_on or date.min)
        chosen = for_everyone | Q(pk__in=pupil.assignments.values("pk"))
        in_class = Q(spelling_list__school_class=pupil.school_class_id)
        return self.filter(chosen, in_class, withdrawn=False)

    def with_details(self) -> "AssignmentQuerySet":
        related = ("spelling_list__words", "activities", "pupils")
        return self.select_related("spelling_list").prefetch_related(*related)

    def opened_by(self, day: date) -> "AssignmentQuerySet":
        return self.filter(opens_on__lte=day)

    def old_individual_practice(self, today: date) -> "AssignmentQuerySet":
        """Single pupils' extra practice, long past. A year's would bury the class's lists."""
        return self.filter(
            spelling_list__is_extra_practice=True,
            whole_class=False,
            due_on__lt=today - INDIVIDUAL_PRACTICE_LISTED_FOR,
        )


class Assignment(models.Model):
    spelling_list = models.ForeignKey(SpellingList, models.CASCADE, related_name="assignments")
    # If so, it is also for pupils who join by its due date, and `pupils` is empty.
    whole_class = models.BooleanField(default=True)
    pupils = models.ManyToManyField(Pupil, blank=True, related_name="assignments")
    opens_on = models.DateField()
    # Late work is accepted.
    due_on = models.DateField()
    # The slugs of the games that were chosen, even one that can use none of the words.
    games = models.JSONField(default=list, blank=True)
    # No pupil sees it, but their work is kept, and it can be given back.
    withdrawn = models.BooleanField(default=False)

    objects = AssignmentQuerySet.as_manager()

    class Meta:
        constraints = [
            models.CheckConstraint(name="due_once_open", condition=Q(due_on__gte=F("opens_on")))
        ]

    def __str__(self) -> str:
        return self.spelling_list.title

    def get_absolute_url(self) -> str:
        return reverse("assignment", args=[self.spelling_list.school_class_id, self.pk])

    def pupils_among(self, register: list[Pupil]) -> list[Pupil]:
        """Those of the class's pupils whom it is for. Prefetch `pupils`."""
        if self.whole_class:
            return [pupil for pupil in register if (pupil.joined_on or date.min) <= self.due_on]
        return [pupil for pupil in register if pupil in self.pupils.all()]


class Activity(models.Model):
    """One thing for a pupil to do with an assignment's words."""

    class Type(models.TextChoices):
        PRACTICE = "practice", _("Spell it: practice")
        TEST = "test", _("Spell it: test")
        PUZZLE = "puzzle", _("Puzzle")

    assignment = models.ForeignKey(Assignment, models.CASCADE, related_name="activities")
    type = models.CharField(max_length=10, choices=Type)

    # The rest is for a puzzle: its game's slug, and its share of the list, as written.
    game = models.CharField(max_length=20, blank=True)
    words = models.JSONField(default=list, blank=True)
    # From 1 if the list takes several puzzles of the game, and otherwise 0.
    part = models.PositiveSmallIntegerField(default=0)
    # None until someone first opens it, since a board can take a second to make.
    puzzle = models.OneToOneField(
        Puzzle, models.CASCADE, null=True, blank=True, related_name="activity"
    )

    class Meta:
        # By the alphabet, practice comes first and the test last.
        ordering = ["type", "game", "pk"]
        verbose_name_plural = "activities"

    def __str__(self) -> str:
        if not self.game:
            return self.get_type_display()
        title = all_games()[self.game].title
        return f"{title} {self.part}" if self.part else str(title)


class FinishedWords(models.Model):
    """The words with which a pupil had finished Spell it, when its list was edited."""

    activity = models.ForeignKey(Activity, models.CASCADE, related_name="finished_words")
    pupil = models.ForeignKey(Pupil, models.CASCADE, related_name="finished_words")
    words = models.JSONField()

    class Meta:
        verbose_name_plural = "finished words"
        constraints = [models.UniqueConstraint(name="finished_once", fields=["activity", "pupil"])]

    def __str__(self) -> str:
        return ", ".join(self.words)
