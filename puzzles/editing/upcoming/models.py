from django.conf import settings
from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from puzzles.core.models import Puzzle
from puzzles.core.registry import Series, all_games
from puzzles.editing.authoring.models import AuthoredPuzzle


class ComingDaily(Puzzle):
    """Gives the desk its place in the admin."""

    class Meta:
        proxy = True
        default_permissions = ()
        verbose_name_plural = _("Editor’s desk")


class Edit(models.Model):
    """One change by an editor, to one day of a series or, for a swap, to two."""

    class Action(models.TextChoices):
        REDEAL = "redeal", _("Redealt")
        PICK = "pick", _("Picked a candidate")
        LETTERS = "letters", _("Typed in new letters")
        PRACTICE = "practice", _("Chose a practice puzzle")
        AUTHORED = "authored", _("Chose an authored puzzle")
        WITHDRAW = "withdraw", _("Withdrew an authored puzzle")
        SWAP = "swap", _("Swapped two days")
        NOTE = "note", _("Changed the note")
        UNTICK = "untick", _("Changed which words count")

    slug = models.CharField(max_length=20)
    series_name = models.CharField(max_length=20, blank=True)
    action = models.CharField(max_length=10, choices=Action)
    # The note, or the words. Shown only to an editor who has seen the daily.
    detail = models.TextField(blank=True)
    by = models.ForeignKey(settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="+")
    at = models.DateTimeField(default=timezone.now)
    undone_by = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.SET_NULL, null=True, blank=True, related_name="+"
    )
    undone_at = models.DateTimeField(null=True, blank=True)

    def __str__(self) -> str:
        return self.get_action_display()

    @property
    def series(self) -> Series:
        return Series(all_games()[self.slug], self.series_name)


class EditedDay(models.Model):
    """What one day had before an edit, which is what an undo puts back."""

    edit = models.ForeignKey(Edit, models.CASCADE, related_name="days")
    date = models.DateField(db_index=True)
    # A draft. None if the day had no daily yet.
    before = models.ForeignKey(Puzzle, models.CASCADE, null=True, blank=True, related_name="+")
    authored = models.ForeignKey(
        AuthoredPuzzle, models.SET_NULL, null=True, blank=True, related_name="+"
    )
    # The board that the day had after it, and its name for an editor who has seen that board.
    fingerprint = models.CharField(max_length=400, blank=True)
    name = models.TextField(blank=True)

    class Meta:
        ordering = ["date"]

    def __str__(self) -> str:
        return str(self.date)


class LayoutCopy(models.Model):
    """What a day had when an editor last downloaded or printed it."""

    slug = models.CharField(max_length=20)
    series_name = models.CharField(max_length=20, blank=True)
    date = models.DateField()
    # Not a link to the daily, since an undo brings its board back as a new puzzle.
    stored_board = models.JSONField()
    note = models.TextField(blank=True)
    by = models.ForeignKey(settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="+")
    at = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [
            models.UniqueConstraint(name="one_copy_a_day", fields=["date", "slug", "series_name"])
        ]

    def __str__(self) -> str:
        return f"The layout of {self.slug} for {self.date}"

    @property
    def series(self) -> Series:
        return Series(all_games()[self.slug], self.series_name)


class Candidate(models.Model):
    """A draft that one editor is comparing for one day. Nobody else sees it."""

    draft = models.ForeignKey(Puzzle, models.CASCADE, related_name="+")
    date = models.DateField()
    editor = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")

    def __str__(self) -> str:
        return f"A candidate for {self.date}"


class Proof(models.Model):
    """One editor's copy of a daily. Her round at it leaves the daily itself unstarted."""

    puzzle = models.OneToOneField(Puzzle, models.CASCADE, related_name="proof")
    daily = models.ForeignKey(Puzzle, models.CASCADE, related_name="+")
    editor = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")

    def __str__(self) -> str:
        return f"A proof of {self.daily}"
