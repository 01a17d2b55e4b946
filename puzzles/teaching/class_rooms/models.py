from django.db import models

from puzzles.teaching.classes.models import SchoolClass
from puzzles.together.rooms.models import Room


class RoomForClass(models.Model):
    """Says whose a room for pupils is. A class has one for each time that it has played."""

    school_class = models.ForeignKey(SchoolClass, models.CASCADE, related_name="class_rooms")
    room = models.OneToOneField(Room, models.CASCADE, related_name="class_room")

    class Meta:
        db_table = "class_rooms_classroom"

    def __str__(self) -> str:
        return f"Room {self.room_id} of class {self.school_class_id}"
