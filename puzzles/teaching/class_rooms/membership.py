"""What the rooms app asks about a class's room."""

from puzzles.accounts.visitors import Visitor
from puzzles.core.kinds import Offer
from puzzles.teaching.assignments.models import Activity, Assignment
from puzzles.teaching.class_rooms.models import RoomForClass
from puzzles.teaching.classes.access import pupil_of
from puzzles.together.rooms.members import Member, RoomMembership
from puzzles.together.rooms.models import Room

MAX_OFFERS = 30


class ClassMembership(RoomMembership):
    def member(self, room: Room, visitor: Visitor) -> Member | None:
        link = RoomForClass.objects.filter(room=room)
        if pupil := pupil_of(visitor.request):
            is_theirs = link.filter(school_class=pupil.school_class_id).exists()
            return Member(pupil.name) if is_theirs else None
        if visitor.user and link.filter(school_class__teachers=visitor.user).exists():
            return Member(hosts=True)
        return None

    def offers(self, room: Room) -> list[Offer]:
        """The puzzles that have been made from the class's lists, the latest first."""
        school_class = room.class_room.school_class
        opened = Assignment.objects.for_class(school_class).opened_by(school_class.today)
        latest = (
            Activity.objects.filter(assignment__in=opened, puzzle__isnull=False)
            .select_related("puzzle", "assignment__spelling_list")
            .order_by("-assignment__opens_on", "-assignment", "game", "pk")
        )
        return [
            Offer(each.puzzle, f"{each.assignment} · {each}")
            for each in latest[:MAX_OFFERS]
            if each.puzzle
        ]

    def address(self, room: Room) -> str:
        return room.class_room.school_class.get_absolute_url()
