"""What a player asks for, what the rules make of it, and what the browser is told."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from puzzles.kit.refusals import BaseReason
from puzzles.kit.text import gettext, gettext_noop
from puzzles.kit.trails import Trail

# Core plays START and END itself. WORD and any other kind go to the game.
START = "start"
END = "end"
WORD = "word"

# Flairs that players know by another name.
FLAIR_LABELS = {"bonus": gettext_noop("rare"), "revealed": gettext_noop("revealed")}


def flair_label(flair: str) -> str:
    return gettext(FLAIR_LABELS.get(flair, flair)) if flair else ""


@dataclass(frozen=True)
class MoveRequest:
    kind: str = WORD
    word: str = ""
    trail: Trail = ()
    # What the player saw as they moved: a position, or a word's number and the letters asked for.
    at: str = ""
    # Made by the client, so that a move sent twice is applied once.
    key: str = ""
    # Whether the page still had time on its clock. None if it did not say.
    in_time: bool | None = None


class Play(NamedTuple):
    """A move that the rules allowed."""

    kind: str
    word: str = ""
    points: int = 0
    trail: Trail = ()
    overtime: bool = False


def new_words(plays: Sequence[Play], others: Sequence[Play]) -> list[Play]:
    """The words of `others` that are not among `plays`."""
    found = {play.word for play in plays if play.kind == WORD}
    return [play for play in others if play.kind == WORD and play.word not in found]


@dataclass(frozen=True)
class Verdict:
    request: MoveRequest
    word: str = ""
    points: int = 0
    flair: str = ""
    overtime: bool = False
    reason: BaseReason | None = None
    spelling: str = ""

    @property
    def shown(self) -> str:
        return (self.spelling or self.word).upper()

    @property
    def code(self) -> str:
        return self.reason.code if self.reason else "accepted"

    @property
    def message(self) -> str:
        if self.reason:
            reason = str(self.reason.value)
            values = {"word": self.shown, "reason": reason}
            return gettext("%(word)s: %(reason)s") % values if self.word else reason
        # A censored word may score, but is not echoed.
        word = self.shown or gettext("Word not shown")
        if self.overtime:
            return gettext("%(word)s, in overtime") % {"word": word}
        if not (self.word or self.points):
            return ""
        return f"{word} +{self.points} {flair_label(self.flair)}".strip()
