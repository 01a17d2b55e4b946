import secrets
import unicodedata
from datetime import date
from zoneinfo import ZoneInfo

from django.conf import settings
from django.db import models
from django.urls import reverse
from django.utils import timezone

from puzzles.accounts.models import Player
from puzzles.core.links import new_code
from puzzles.teaching.classes.pictures import PICTURES, new_picture_code

LONGEST_NAME = 100


def new_class_code() -> str:
    """Short enough to type, and too long to guess: there are over a million million."""
    return "".join(new_code(4) for _ in range(3))


def new_card_secret() -> str:
    return secrets.token_hex(16)


def plain_name(name: str) -> str:
    """Without case or accents, for sorting. Databases would each sort in their own way."""
    letters = unicodedata.normalize("NFKD", name.casefold())
    return "".join(each for each in letters if not unicodedata.combining(each))


class SchoolClass(models.Model):
    name = models.CharField(max_length=60)
    teachers = models.ManyToManyField(settings.AUTH_USER_MODEL, related_name="school_classes")
    # Opening and due dates are days on this calendar, whatever a tablet's clock says.
    time_zone = models.CharField(max_length=64)
    # The secret in the class link, which lists the pupils' names.
    code = models.CharField(max_length=12, unique=True, default=new_class_code, editable=False)
    created_at = models.DateTimeField(default=timezone.now)
    # When the last of the wrong picture codes from new devices stops counting.
    guesses_expire_at = models.DateTimeField(null=True, blank=True, editable=False)

    class Meta:
        verbose_name = "class"
        verbose_name_plural = "classes"

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("class", args=[self.pk])

    @property
    def zone(self) -> ZoneInfo:
        return ZoneInfo(self.time_zone)

    @property
    def today(self) -> date:
        return timezone.localdate(timezone=self.zone)

    @property
    def spaced_code(self) -> str:
        return "-".join(self.code[start : start + 4] for start in range(0, len(self.code), 4))

    @property
    def sign_in_url(self) -> str:
        return reverse("class-link", args=[self.spaced_code])

    def lock(self) -> None:
        """Until the transaction ends, so that two teachers cannot both pass the same check."""
        SchoolClass.objects.select_for_update(no_key=True).filter(pk=self.pk).exists()

    def pupils_by_name(self) -> list["Pupil"]:
        return sorted(self.pupils.all(), key=lambda pupil: (plain_name(pupil.name), pupil.pk))


class Pupil(models.Model):
    school_class = models.ForeignKey(SchoolClass, models.CASCADE, related_name="pupils")
    # Owns the pupil's rounds, on every device.
    player = models.OneToOneField(Player, models.CASCADE, related_name="pupil")
    name = models.CharField(max_length=LONGEST_NAME)
    # For a pupil who cannot hear a word: Spell it shows it briefly instead.
    sees_words = models.BooleanField(default=False)
    # Work that fell due before this is not theirs. None if they were on the class's first register.
    joined_on = models.DateField(null=True, blank=True, editable=False)

    # Neither is hashed, since a teacher must be able to print a card again.
    picture_code = models.CharField(max_length=40, default=new_picture_code, editable=False)
    card_secret = models.CharField(
        max_length=32, unique=True, default=new_card_secret, editable=False
    )
    # Wrong picture codes since the last right one.
    wrong_codes = models.PositiveIntegerField(default=0, editable=False)
    locked_until = models.DateTimeField(null=True, blank=True, editable=False)

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        """The teacher's page."""
        return reverse("class-pupil", args=[self.school_class_id, self.pk])

    @property
    def card_url(self) -> str:
        """A browser never sends what follows the #, so no server's log can hold the secret."""
        return f"{reverse('pupil-card')}#{self.card_secret}"

    @property
    def pictures(self) -> list[tuple[str, str]]:
        return [(each, str(PICTURES[each])) for each in self.picture_code.split()]

    @property
    def is_locked(self) -> bool:
        return self.locked_until is not None and timezone.now() < self.locked_until
