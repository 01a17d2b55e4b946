"""Who belongs in a room for pupils. This app knows nothing of classes, so a higher one says."""

from typing import NamedTuple, Protocol

from django.conf import settings
from django.utils.module_loading import import_string

from puzzles.accounts.visitors import Visitor
from puzzles.core.kinds import Offer, offers_for
from puzzles.core.registry import games
from puzzles.together.rooms.models import Room


class Member(NamedTuple):
    """A pupil plays under their name, and a teacher hosts."""

    name: str = ""
    hosts: bool = False


class RoomMembership(Protocol):
    """The setting ROOM_MEMBERSHIP names a class with these methods."""

    def member(self, room: Room, visitor: Visitor) -> Member | None: ...

    def offers(self, room: Room) -> list[Offer]:
        """Puzzles that a host may pick in place of a fresh board. They must be fit for pupils."""

    def address(self, room: Room) -> str:
        """Where a host goes on leaving."""


def membership() -> RoomMembership:
    chosen: type[RoomMembership] = import_string(settings.ROOM_MEMBERSHIP)
    return chosen()


def offers_in(room: Room, visitor: Visitor) -> dict[str, Offer]:
    """By the key of each puzzle. A host's own may have been made with an adult's words."""
    if not room.for_pupils:
        return offers_for(visitor)
    offers = membership().offers(room)
    return {str(offer.puzzle.key): offer for offer in offers if offer.puzzle.slug in games()}
