from datetime import datetime, timedelta
from typing import Self

from django.db import models
from django.db.models import F, Q
from django.urls import reverse
from django.utils import timezone

from puzzles.accounts.models import Player
from puzzles.core.models import Puzzle

GAME = "hunt"
MODE = "duel"
LAPSES_AFTER = timedelta(weeks=1)


def a_week_from_now() -> datetime:
    return timezone.now() + LAPSES_AFTER


class DuelQuerySet(models.QuerySet["Duel"]):
    def of(self, player: Player) -> Self:
        return self.filter(Q(challenger=player) | Q(opponent=player))

    def closed(self, now: datetime) -> Self:
        """Those in which no round can start any more."""
        deserted = Q(challenger=None) | Q(accepted=True, opponent=None)
        return self.filter(deserted | Q(lapses_at__lte=now))

    def with_rounds(self) -> Self:
        related = self.select_related(
            "puzzle",
            "challenger__user",
            "challenger__nickname",
            "opponent__user",
            "opponent__nickname",
        )
        return related.defer("puzzle__stored_board").prefetch_related("puzzle__rounds")


class Duel(models.Model):
    """Two seats at one puzzle, whose random key is the link. The play is in ordinary rounds."""

    puzzle = models.OneToOneField(Puzzle, models.CASCADE)
    # Deleting a player empties their seat, unless both have played and a stand-in takes it.
    challenger = models.ForeignKey(Player, models.SET_NULL, null=True, related_name="+")
    opponent = models.ForeignKey(Player, models.SET_NULL, null=True, related_name="+")
    # Tells a seat that is still free from one that was emptied.
    accepted = models.BooleanField(default=False)
    rematch_of = models.OneToOneField("self", models.SET_NULL, null=True, related_name="rematch")
    created_at = models.DateTimeField(default=timezone.now)
    # No round starts after this.
    lapses_at = models.DateTimeField(default=a_week_from_now)
    # Cancelling makes a duel lapse at once. This tells the two apart.
    cancelled = models.BooleanField(default=False, db_default=False)

    objects = DuelQuerySet.as_manager()

    class Meta:
        constraints = [
            models.CheckConstraint(name="duel_needs_two", condition=~Q(challenger=F("opponent")))
        ]

    def __str__(self) -> str:
        return f"Duel {self.pk}"

    def get_absolute_url(self) -> str:
        return reverse("duel", args=[self.puzzle.key])

    def has_player(self, player: Player | None) -> bool:
        return player is not None and player.pk in (self.challenger_id, self.opponent_id)

    def rival_of(self, player: Player) -> Player | None:
        return self.opponent if player.pk == self.challenger_id else self.challenger

    @property
    def deserted(self) -> bool:
        return self.challenger_id is None or (self.accepted and self.opponent_id is None)

    @property
    def is_live(self) -> bool:
        return not self.deserted and timezone.now() < self.lapses_at

    @property
    def has_free_seat(self) -> bool:
        return self.is_live and not self.accepted


class Nickname(models.Model):
    """What a player's opponents call them. A guest has no other name."""

    player = models.OneToOneField(Player, models.CASCADE, primary_key=True)
    name = models.CharField("your nickname", max_length=24)

    def __str__(self) -> str:
        return self.name
