from django.apps import AppConfig


class ClassRoomsConfig(AppConfig):
    name = "puzzles.teaching.class_rooms"

    def ready(self) -> None:
        # These import models, which are not loaded until now.
        from puzzles.teaching.class_rooms.membership import ClassMembership
        from puzzles.together.rooms.members import set_membership

        set_membership(ClassMembership())
