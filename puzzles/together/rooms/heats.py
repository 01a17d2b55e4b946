"""Starting a room's next round, and ending one early."""

import secrets
from datetime import datetime, timedelta

from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from lexicon.live import current_lexicon
from puzzles.core.dealing import board_fields
from puzzles.core.models import CLOCK_GRACE, Puzzle, Round
from puzzles.together.rooms.kind import ROOM, TEAM
from puzzles.together.rooms.models import Heat, Phase, Room, Score, Scoring, Seat
from puzzles.together.rooms.plans import Plan
from puzzles.together.rooms.seats import Declined, lock_room, make_host
from puzzles.together.rooms.standings import Sheet

# Long enough for every page to hear of the round and load its game.
COUNTDOWN = timedelta(seconds=5)


def start(seat: Seat, plan: Plan) -> None:
    """Whoever starts a round is the host. While one is on, a second tap does nothing."""
    puzzle = _puzzle_for(plan)
    with transaction.atomic():
        room, now = lock_room(seat.room), timezone.now()
        if room.phase(now) not in (Phase.LOBBY, Phase.OVER):
            return
        if not room.seats.filter(plays=True, status=Seat.Status.IN).exists():
            raise Declined(_("Nobody has joined yet. Wait for a player, or play yourself."))
        if room.heat:
            Score.objects.bulk_create(Sheet.read(room.heat, now).scores())
        puzzle.save()
        starts_at = now + COUNTDOWN
        deadline = starts_at + timedelta(seconds=plan.seconds) if plan.seconds else None
        heat = room.heats.create(
            puzzle=puzzle,
            number=room.heat.number + 1 if room.heat else 1,
            scoring=plan.scoring,
            starts_at=starts_at,
            deadline=deadline,
            closes_at=deadline and deadline + CLOCK_GRACE,
        )
        make_host(seat)
        room.change(heat=heat, choices=plan.as_choices(), active_at=now)


def _puzzle_for(plan: Plan) -> Puzzle:
    kind = TEAM if plan.scoring is Scoring.TEAM else ROOM
    if plan.offer:
        return plan.offer.puzzle.copy_as(kind.name)
    # The number is never stored, and is far beyond those of practice puzzles.
    board = plan.game.deal(plan.mode, secrets.randbits(128), current_lexicon())
    fields = board_fields(plan.game, board)
    return Puzzle(slug=plan.game.slug, mode=plan.mode, kind=kind.name, **fields)


@transaction.atomic
def end(room: Room, heat: Heat, now: datetime) -> None:
    """Closes a round for everyone."""
    lock_room(room)
    if Heat.objects.filter(pk=heat.pk).exclude(closes_at__lte=now).update(closes_at=now):
        rounds = Round.objects.filter(puzzle=heat.puzzle_id)
        rounds.exclude(closes_at__lte=now).update(closes_at=now)
        room.change()
