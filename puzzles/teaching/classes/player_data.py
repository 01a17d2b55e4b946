from typing import Any

from django.http import HttpRequest

from puzzles.accounts.models import Player
from puzzles.accounts.player_data import PlayerData, register
from puzzles.accounts.visitors import Visitor
from puzzles.teaching.classes.models import SchoolClass


@register
class ClassData(PlayerData):
    models = ("classes.SchoolClass", "classes.Pupil")

    def adopt(self, guest: Player, player: Player, request: HttpRequest) -> None:
        """A guest is neither a teacher nor a pupil."""

    def export(self, player: Player, visitor: Visitor) -> dict[str, Any]:
        """Never a link, card or picture code: the file would sign in as the children."""
        classes = player.user.school_classes.all() if player.user else SchoolClass.objects.none()
        return {
            "classes": [
                {
                    "name": each.name,
                    "time_zone": each.time_zone,
                    "created_at": each.created_at,
                    "teachers": sorted(teacher.username for teacher in each.teachers.all()),
                    "pupils": [
                        {
                            "name": pupil.name,
                            "sees_words": pupil.sees_words,
                            "large_tiles": pupil.player.large_tiles,
                        }
                        for pupil in each.pupils_by_name()
                    ],
                }
                for each in classes.prefetch_related("teachers", "pupils__player").order_by("pk")
            ]
        }
