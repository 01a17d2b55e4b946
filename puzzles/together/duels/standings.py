"""A duel as one of its players may see it, and the running record of a pair."""

from collections import Counter
from dataclasses import dataclass
from datetime import datetime, timedelta
from enum import StrEnum
from functools import cached_property

from django.db.models import Exists, OuterRef, Subquery
from django.utils import timezone
from django.utils.translation import gettext as _

from puzzles.accounts.models import Player
from puzzles.core.models import Round
from puzzles.core.move_queries import load_history
from puzzles.core.state import Found, RoundState
from puzzles.kit import Phrase
from puzzles.screening.spoilers import NameFilter
from puzzles.together.duels.models import Duel
from puzzles.together.duels.nicknames import shown_name

# How long the home page tells of a duel that has ended.
NEWS_FOR = timedelta(days=3)
MAX_CURRENT = 60


class DuelStage(StrEnum):
    YOUR_TURN = "your-turn"
    UNANSWERED = "unanswered"
    THEIR_TURN = "their-turn"
    WON = "won"
    LOST = "lost"
    DRAWN = "drawn"
    LAPSED = "lapsed"
    DESERTED = "deserted"
    CANCELLED = "cancelled"


RESULTS = (DuelStage.WON, DuelStage.LOST, DuelStage.DRAWN)
PENDING = (DuelStage.YOUR_TURN, DuelStage.UNANSWERED, DuelStage.THEIR_TURN)
LABELS = {
    DuelStage.YOUR_TURN: Phrase("Your turn"),
    DuelStage.UNANSWERED: Phrase("Waiting for an opponent"),
    DuelStage.THEIR_TURN: Phrase("Their turn"),
    DuelStage.WON: Phrase("You won"),
    DuelStage.LOST: Phrase("You lost"),
    DuelStage.DRAWN: Phrase("A draw"),
    DuelStage.LAPSED: Phrase("Expired"),
    DuelStage.CANCELLED: Phrase("Cancelled"),
    DuelStage.DESERTED: Phrase("Your opponent has left"),
}


def outcome(own_score: int, rivals_score: int) -> DuelStage:
    if own_score == rivals_score:
        return DuelStage.DRAWN
    return DuelStage.WON if own_score > rivals_score else DuelStage.LOST


@dataclass(frozen=True)
class Side:
    name: str
    score: int
    # Each word, and whether the other player missed it.
    words: list[tuple[Found, bool]]


@dataclass(frozen=True)
class DuelState:
    duel: Duel
    player: Player
    name_filter: NameFilter

    @property
    def rival(self) -> Player | None:
        return self.duel.rival_of(self.player)

    @cached_property
    def rival_name(self) -> str:
        return shown_name(self.rival, self.name_filter) if self.rival else ""

    @property
    def own_round(self) -> Round | None:
        return self._round_of(self.player)

    @property
    def has_finished(self) -> bool:
        return self.own_round is not None and self.own_round.is_over(timezone.now())

    @property
    def is_playing(self) -> bool:
        return self.own_round is not None and not self.has_finished

    @cached_property
    def final_rounds(self) -> tuple[Round, Round] | None:
        """Both rounds, or None until both are over, so that the rival's cannot be seen early."""
        own, rivals = self.own_round, self._round_of(self.rival)
        if own and rivals and self.has_finished and rivals.is_over(timezone.now()):
            return own, rivals
        return None

    @cached_property
    def stage(self) -> DuelStage:
        if rounds := self.final_rounds:
            return outcome(rounds[0].score, rounds[1].score)
        if self.duel.cancelled:
            return DuelStage.CANCELLED
        if self.duel.deserted:
            return DuelStage.DESERTED
        # A round that began in time may finish after the week is up.
        if not (self.duel.is_live or (self.own_round and self._round_of(self.rival))):
            return DuelStage.LAPSED
        if not self.has_finished:
            return DuelStage.YOUR_TURN
        return DuelStage.THEIR_TURN if self.duel.accepted else DuelStage.UNANSWERED

    @property
    def label(self) -> str:
        return LABELS[self.stage]

    @property
    def is_pending(self) -> bool:
        return self.stage in PENDING

    @property
    def may_rematch(self) -> bool:
        return self.rival is not None and not (self.rival.is_deleted or self.is_pending)

    @property
    def is_challenger(self) -> bool:
        return self.player.pk == self.duel.challenger_id

    @property
    def rival_has_started(self) -> bool:
        return self._round_of(self.rival) is not None

    @property
    def may_cancel(self) -> bool:
        """While the other player has not answered. A seat not yet played is given up instead."""
        has_a_stake = self.is_challenger or self.own_round is not None
        return self.duel.is_live and has_a_stake and not self.rival_has_started

    @property
    def may_free_seat(self) -> bool:
        duel = self.duel
        return duel.is_live and duel.accepted and self._round_of(duel.opponent) is None

    @property
    def ended_at(self) -> datetime:
        """When the result came in, or else when the duel lapses."""
        closings = [each.closes_at for each in self.final_rounds or () if each.closes_at]
        return max(closings, default=self.duel.lapses_at)

    @property
    def version(self) -> str:
        """Changes whenever a page that shows this standing is out of date."""
        return f"{self.stage}-{self.duel.accepted:d}{self.rival_has_started:d}"

    @cached_property
    def sides(self) -> list[Side]:
        if not (rounds := self.final_rounds):
            return []
        own, rivals = map(self._found, rounds)
        return [
            Side(_("You"), rounds[0].score, _compared(own, rivals)),
            Side(self.rival_name, rounds[1].score, _compared(rivals, own)),
        ]

    def _round_of(self, player: Player | None) -> Round | None:
        rounds = self.duel.puzzle.rounds.all()
        return next((each for each in rounds if player and each.player_id == player.pk), None)

    def _found(self, round_: Round) -> list[Found]:
        history, lexicon = load_history(round_), self.name_filter.lexicon
        found = RoundState(self.duel.puzzle, 1, round_, history, lexicon, timezone.now()).found
        if round_.player_id == self.player.pk:
            return found
        # A quiet word scores, but is never shown to someone who did not enter it.
        return [each._replace(hidden=not lexicon.is_listable(each.word)) for each in found]


def _compared(words: list[Found], others: list[Found]) -> list[tuple[Found, bool]]:
    shared = {other.word for other in others}
    best_first = sorted(words, key=lambda found: (-found.points, found.word))
    return [(found, found.word not in shared) for found in best_first]


def record(player: Player, rival: Player | None = None) -> dict[str, int]:
    """How many duels the player has won, lost and drawn: against one rival, or against all."""
    over = Round.objects.filter(puzzle=OuterRef("puzzle"), closes_at__lte=timezone.now())
    duels = Duel.objects.of(player).of(rival) if rival else Duel.objects.of(player)
    scores = duels.values_list(
        Subquery(over.filter(player=player).values("score")[:1]),
        Subquery(over.exclude(player=player).values("score")[:1]),
    )
    counts = Counter(outcome(*pair) for pair in scores if None not in pair)
    return {result.value: counts[result] for result in RESULTS}


def current_standings(player: Player, name_filter: NameFilter) -> list[DuelState]:
    """The duels that wait or have lately ended: the player's turns, then endings, then the rest.

    One that they are in the middle of is left out, as the home page lists open rounds itself.
    """
    since = timezone.now() - NEWS_FOR
    duels = Duel.objects.of(player).filter(lapses_at__gt=since).with_rounds()
    # Nobody needs telling that they cancelled a duel which had no opponent.
    duels = duels.exclude(cancelled=True, accepted=False).order_by("-lapses_at", "-pk")
    standings = (DuelState(duel, player, name_filter) for duel in duels[:MAX_CURRENT])
    current = [each for each in standings if each.ended_at > since and not each.is_playing]
    return sorted(current, key=lambda each: (each.stage != DuelStage.YOUR_TURN, each.is_pending))


def count_turns(player: Player) -> int:
    """How many duels have an opponent, and wait for this player."""
    now = timezone.now()
    finished = player.rounds.filter(puzzle=OuterRef("puzzle"), closes_at__lte=now)
    seated = Duel.objects.of(player).filter(challenger__isnull=False, opponent__isnull=False)
    return seated.filter(~Exists(finished), lapses_at__gt=now).count()
