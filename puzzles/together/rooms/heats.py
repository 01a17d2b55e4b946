"""Starting a room's next round, and ending one early."""

from datetime import datetime, timedelta

from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from lexicon.live import current_lexicon
from puzzles.core.dealing import deal_secret_puzzle
from puzzles.core.models import CLOCK_GRACE, Puzzle, Round
from puzzles.together.rooms.kind import kind_for
from puzzles.together.rooms.models import Heat, Phase, Room, Seat
from puzzles.together.rooms.plans import RoundChoices
from puzzles.together.rooms.seats import RoomError, lock_room, make_acting_host
from puzzles.together.rooms.standings import store_scores

# Long enough for every page to hear of the round and load its game.
COUNTDOWN = timedelta(seconds=5)


def start(seat: Seat, plan: RoundChoices) -> None:
    """While a round is on, a second tap does nothing."""
    puzzle = _puzzle_for(seat.room, plan)
    with transaction.atomic():
        room, now = lock_room(seat.room), timezone.now()
        if room.phase(now) not in (Phase.LOBBY, Phase.OVER):
            return
        if not room.seats.filter(plays=True, status=Seat.Status.IN).exists():
            raise RoomError(_("Nobody has joined yet. Wait for a player, or play yourself."))
        store_scores(room, now)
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
        if not seat.runs_room:
            make_acting_host(seat)
        room.save_change(heat=heat, choices=plan.as_choices(), active_at=now)


def _puzzle_for(room: Room, plan: RoundChoices) -> Puzzle:
    kind = kind_for(room, plan.scoring)
    if plan.offer:
        return plan.offer.puzzle.copy_as(kind.name)
    lexicon = current_lexicon().for_family if kind.open_to_pupils else current_lexicon()
    return deal_secret_puzzle(plan.game, plan.mode, kind.name, lexicon)


@transaction.atomic
def end(room: Room, heat: Heat, now: datetime) -> None:
    """Closes a round for everyone."""
    lock_room(room)
    # A team's move holds this lock while it writes to all of their rounds.
    Puzzle.objects.select_for_update(no_key=True).filter(pk=heat.puzzle_id).exists()
    if Heat.objects.filter(pk=heat.pk).exclude(closes_at__lte=now).update(closes_at=now):
        rounds = Round.objects.filter(puzzle=heat.puzzle_id)
        rounds.exclude(closes_at__lte=now).update(closes_at=now)
        room.save_change()
