"""Changes to who is in a class."""

from collections.abc import Iterable, Sequence

from django.contrib.auth.models import User
from django.core.exceptions import ValidationError
from django.db import transaction
from django.utils.translation import gettext as _

from puzzles.accounts.models import Player
from puzzles.teaching.classes.models import LONGEST_NAME, Pupil, SchoolClass, plain_name

MAX_PUPILS = 200
MAX_TEACHERS = 20
MAX_CLASSES = 200


@transaction.atomic
def create_class(teacher: User, name: str, time_zone: str, names: Sequence[str]) -> SchoolClass:
    if teacher.school_classes.count() >= MAX_CLASSES:
        raise ValidationError(
            _("A teacher can have up to %(most)s classes. Delete an old one first.")
            % {"most": MAX_CLASSES}
        )
    school_class = SchoolClass.objects.create(name=name, time_zone=time_zone)
    school_class.teachers.add(teacher)
    add_pupils(school_class, names)
    school_class.pupils.update(joined_on=None)
    return school_class


@transaction.atomic
def add_pupils(school_class: SchoolClass, names: Sequence[str]) -> list[Pupil]:
    taken = _names_if_room(school_class, len(names))
    players = Player.objects.bulk_create(
        Player(is_pupil=True, time_zone=school_class.time_zone) for _name in names
    )
    return Pupil.objects.bulk_create(
        Pupil(school_class=school_class, player=player, name=name, joined_on=school_class.today)
        for player, name in zip(players, unique_names(names, taken), strict=True)
    )


@transaction.atomic
def move_pupil(pupil: Pupil, school_class: SchoolClass) -> None:
    """Their work, card and pictures are their own, and so go with them."""
    [pupil.name] = unique_names([pupil.name], _names_if_room(school_class, 1))
    pupil.school_class, pupil.joined_on = school_class, school_class.today
    pupil.save(update_fields=["name", "school_class", "joined_on"])
    Player.objects.filter(pupil=pupil).update(time_zone=school_class.time_zone)


def unique_names(names: Iterable[str], taken: Iterable[str]) -> list[str]:
    """A second Sam becomes Sam 2, so that each can find their own name to tap."""
    used, distinct = set(map(plain_name, taken)), []
    for name in names:
        free, number = name, 1
        while plain_name(free) in used:
            number += 1
            free = f"{name[: LONGEST_NAME - 4]} {number}"
        used.add(plain_name(free))
        distinct.append(free)
    return distinct


@transaction.atomic
def delete_class(school_class: SchoolClass) -> None:
    # Deleting the class would take its pupils, but leave their players and rounds.
    Player.objects.filter(pupil__school_class=school_class).delete()
    school_class.delete()


@transaction.atomic
def add_teacher(school_class: SchoolClass, teacher: User) -> None:
    school_class.lock()
    if school_class.teachers.count() >= MAX_TEACHERS:
        raise ValidationError(
            _("A class can have up to %(most)s teachers.") % {"most": MAX_TEACHERS}
        )
    school_class.teachers.add(teacher)


@transaction.atomic
def remove_teacher(school_class: SchoolClass, teacher: User) -> bool:
    """Returns False, and does nothing, if the class would be left with no teacher."""
    school_class.lock()
    if not school_class.teachers.exclude(pk=teacher.pk).exists():
        return False
    school_class.teachers.remove(teacher)
    return True


def _names_if_room(school_class: SchoolClass, joining: int) -> list[str]:
    school_class.lock()
    names = list(school_class.pupils.values_list("name", flat=True))
    check_size(len(names) + joining)
    return names


def check_size(pupils: int) -> None:
    if pupils > MAX_PUPILS:
        raise ValidationError(
            _("A class can have up to %(most)s pupils, and this would make %(pupils)s.")
            % {"most": MAX_PUPILS, "pupils": pupils}
        )
