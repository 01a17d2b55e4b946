"""Keeps rooms in step with what happens to a player."""

from typing import Any

from django.db import transaction
from django.db.models import F
from django.db.models.signals import post_delete
from django.dispatch import receiver
from django.utils import timezone

from puzzles.accounts.adoption import guest_adopted
from puzzles.accounts.export import data_requested
from puzzles.accounts.models import Player
from puzzles.core.models import Puzzle, Round
from puzzles.together.rooms.models import Heat, Room, Seat
from puzzles.together.rooms.standings import all_scores


@receiver(guest_adopted)
def keep_seats(guest: Player, player: Player, **kwargs: Any) -> None:
    for seat in guest.seats.select_related("room"):
        if other := player.seats.filter(room=seat.room).first():
            seat = _merge(other, seat)
        seat.player = player
        seat.save()
        seat.room.change()


def _merge(*seats: Seat) -> Seat:
    """One person held two seats. They keep the one that plays, and the rights and bans of both."""
    kept, spare = sorted(seats, key=lambda seat: (not seat.is_in, not seat.plays))
    kept.hosts |= spare.hosts
    kept.made_room |= spare.made_room
    if spare.is_removed and not kept.made_room:
        kept.status = Seat.Status.REMOVED
    spare.scores.exclude(heat__scores__seat=kept).update(seat=kept)
    spare.delete()
    return kept


@receiver(post_delete, sender=Seat)
def tell_the_room(instance: Seat, **kwargs: Any) -> None:
    """A room goes with the last account that had a seat in it."""
    room = Room.objects.filter(pk=instance.room_id)
    room.update(version=F("version") + 1)
    transaction.on_commit(room.filter(seats=None).delete)


@receiver(post_delete, sender=Heat)
def delete_puzzle(instance: Heat, **kwargs: Any) -> None:
    """A room's puzzles and rounds have no page without it."""
    Round.objects.filter(puzzle=instance.puzzle_id).delete()
    Puzzle.objects.filter(pk=instance.puzzle_id).delete()


@receiver(data_requested)
def export_rooms(player: Player, **kwargs: Any) -> dict[str, Any]:
    now = timezone.now()
    return {
        "rooms": [
            {
                "code": seat.room.code,
                "nickname": seat.nickname or None,
                "joined_at": seat.joined_at.isoformat(),
                "last_seen_at": seat.seen_at.isoformat(),
                "status": seat.status,
                "made_room": seat.made_room,
                "results": [
                    {
                        "round": score.heat.number,
                        "game": score.heat.puzzle.slug,
                        "scoring": score.heat.scoring,
                        "place": score.place,
                        "points": score.points,
                    }
                    for score in all_scores(seat.room.heat, now)
                    if score.seat == seat
                ],
            }
            for seat in player.seats.select_related("room__heat").order_by("joined_at", "pk")
        ]
    }
