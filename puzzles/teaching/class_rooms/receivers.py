"""Keeps the seats in a class's rooms in step with its register and its teachers."""

from typing import Any

from django.db.models.signals import m2m_changed, post_delete, post_save, pre_delete
from django.dispatch import receiver

from puzzles.teaching.class_rooms.models import RoomForClass
from puzzles.teaching.classes.models import Pupil, SchoolClass
from puzzles.together.rooms.models import Room, Seat
from puzzles.together.rooms.seats import change_seats, delete_seats


@receiver(post_save, sender=Pupil)
def follow_register(instance: Pupil, update_fields: frozenset[str] | None, **kwargs: Any) -> None:
    """A pupil who has changed class keeps their points in its rooms, but can no longer watch."""
    if update_fields and not update_fields & {"name", "school_class"}:
        return
    seats = Seat.objects.filter(player=instance.player_id)
    change_seats(seats.exclude(nickname=instance.name), nickname=instance.name)
    elsewhere = seats.exclude(room__class_room__school_class=instance.school_class_id)
    change_seats(elsewhere.filter(status=Seat.Status.IN), status=Seat.Status.LEFT)


@receiver(pre_delete, sender=Pupil)
def delete_pupils_seats(instance: Pupil, **kwargs: Any) -> None:
    delete_seats(Seat.objects.filter(player=instance.player_id))


@receiver(m2m_changed, sender=SchoolClass.teachers.through)
def unseat_former_teachers(instance: object, action: str, pk_set: set[int], **kwargs: Any) -> None:
    """An open page polls by its seat's key, which would otherwise go on showing the names."""
    if action == "post_remove" and isinstance(instance, SchoolClass):
        seats = Seat.objects.filter(room__class_room__school_class=instance)
        change_seats(seats.filter(player__user__in=pk_set), status=Seat.Status.LEFT, hosts=False)


@receiver(post_delete, sender=RoomForClass)
def delete_room(instance: RoomForClass, **kwargs: Any) -> None:
    Room.objects.filter(pk=instance.room_id).delete()
