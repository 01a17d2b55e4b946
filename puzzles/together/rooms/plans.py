"""What a host can choose for a round."""

from typing import Any, NamedTuple

from django.http import QueryDict
from django.utils.translation import gettext, ngettext

from puzzles.core.kinds import Offer
from puzzles.core.registry import games
from puzzles.kit import Game, Mode
from puzzles.together.rooms.models import Scoring

TIMES = (30, 60, 90, 120, 180, 300, 600, 1200)
# For a mode that has no clock of its own.
USUAL_SECONDS = 180
NO_CLOCK = 0


class RoundChoices(NamedTuple):
    """The host's choices for the next round. They always make a round that can be played."""

    game: Game[Any]
    mode: str
    seconds: int
    scoring: Scoring
    offer: Offer | None = None

    @classmethod
    def nearest(cls, asked: dict[str, str], offers: dict[str, Offer]) -> "RoundChoices":
        """Keeps each choice that goes with those before it, and takes the usual for the rest."""
        offer = offers.get(asked.get("puzzle", ""))
        if offer:
            game, mode = offer.puzzle.game, offer.puzzle.mode
        else:
            game = games().get(asked.get("game", "")) or next(iter(games().values()))
            mode = asked["mode"] if asked.get("mode") in game.modes else game.daily_mode
        plan = cls(game, mode, game.modes[mode].seconds or USUAL_SECONDS, Scoring.RACE, offer)
        if asked.get("scoring") in plan.scorings:
            plan = plan._replace(scoring=Scoring(asked["scoring"]))
        if asked.get("seconds") in [str(seconds) for seconds in plan.times]:
            plan = plan._replace(seconds=int(asked["seconds"]))
        return plan

    @classmethod
    def for_form(cls, asked: dict[str, str], offers: dict[str, Offer]) -> "RoundChoices":
        """The nearest choices that do not put a mode called Untimed beside a time."""
        plan = cls.nearest(asked, offers)
        if plan.offer or not plan.is_never_timed:
            return plan
        if NO_CLOCK in plan.times and asked.get("seconds") in (None, str(NO_CLOCK)):
            return plan._replace(seconds=NO_CLOCK)
        return cls.nearest(asked | {"mode": plan.game.daily_mode}, offers)

    @property
    def is_never_timed(self) -> bool:
        return self.game.modes[self.mode].never_timed

    @property
    def modes(self) -> dict[str, Mode]:
        modes = self.game.modes.items()
        return {name: m for name, m in modes if NO_CLOCK in self.times or not m.never_timed}

    @property
    def scorings(self) -> list[Scoring]:
        return [scoring for scoring in Scoring if scoring.suits(self.game)]

    @property
    def times(self) -> dict[int, str]:
        own = self.game.modes[self.mode].seconds or USUAL_SECONDS
        times = {seconds: duration(seconds) for seconds in sorted({*TIMES, own})}
        # Rivals need a deadline, or one of them could keep the result from all the rest.
        return times | {NO_CLOCK: duration(NO_CLOCK)} if self.scoring is Scoring.TEAM else times

    def as_choices(self) -> dict[str, str]:
        """With no puzzle, since its answers are known once it has been played."""
        choices = {"game": self.game, "mode": self.mode, "seconds": self.seconds}
        return {name: str(value) for name, value in (choices | {"scoring": self.scoring}).items()}

    def mismatch_message(self, asked: dict[str, str]) -> str:
        """Why this is not the round that was asked for, if it is not."""
        differs = {
            name for name, value in self.as_choices().items() if asked.get(name, value) != value
        }
        if asked.get("puzzle") and not self.offer:
            return gettext("That puzzle is no longer on offer. Pick another.")
        if differs & {"game", "mode"} and not self.offer:
            return gettext("That game has no such mode. Check the choices, and start again.")
        if "scoring" in differs:
            return gettext("%(game)s can’t be scored that way.") % {"game": self.game.title}
        if "seconds" in differs:
            return gettext("Pick a time from the list. Only a Team round can have no clock.")
        return ""


def choices_in(fields: QueryDict) -> dict[str, str]:
    names = ("game", "mode", "seconds", "scoring", "puzzle")
    return {name: str(fields[name]) for name in names if name in fields}


def duration(seconds: int | None) -> str:
    if not seconds:
        return gettext("No clock")
    if seconds % 60:
        return ngettext("%(count)s second", "%(count)s seconds", seconds) % {"count": seconds}
    minutes = seconds // 60
    return ngettext("%(count)s minute", "%(count)s minutes", minutes) % {"count": minutes}
