"""Which room a class is in just now."""

from datetime import timedelta

from django.db import transaction
from django.db.models import Exists, OuterRef, Q
from django.utils import timezone

from puzzles.accounts.models import Player
from puzzles.teaching.classes.models import SchoolClass
from puzzles.together.rooms.models import IDLE_AFTER, Room, Seat
from puzzles.together.rooms.seats import make_room

# Long enough for a teacher's laptop to sleep and wake, and too short to reach the next lesson.
WAITS_FOR_TEACHER = timedelta(minutes=15)


def current_room(class_id: int) -> Room | None:
    """One that a teacher has open, or whose round is still on."""
    now = timezone.now()
    teachers = Seat.objects.filter(
        room=OuterRef("pk"),
        made_room=True,
        status=Seat.Status.IN,
        seen_at__gt=now - WAITS_FOR_TEACHER,
    )
    in_play = Q(heat__closes_at__gt=now) | Q(heat__isnull=False, heat__closes_at=None)
    rooms = Room.objects.filter(class_room__school_class=class_id, active_at__gt=now - IDLE_AFTER)
    return rooms.filter(Exists(teachers) | in_play).order_by("pk").last()


@transaction.atomic
def open_room(school_class: SchoolClass, teacher: Player) -> Room:
    """A second tap, or a colleague's, finds the same room."""
    school_class.lock()
    if (room := current_room(school_class.pk)) is None:
        room = make_room(teacher, game="", nickname="", for_pupils=True)
        school_class.class_rooms.create(room=room)
    return room
