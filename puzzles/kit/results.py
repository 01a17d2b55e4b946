"""How a round stands, in terms that every game shares."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import cached_property

from lexicon.language import Language
from lexicon.languages import ENGLISH
from puzzles.kit.clues import HelpUsed
from puzzles.kit.moves import Play
from puzzles.kit.text import Rank, gettext
from puzzles.kit.trails import Trail
from puzzles.kit.units import counted, more_to_win

# The flair of an accepted word that the puzzle did not count.
BONUS = "bonus"
# The flair of a word that was entered after most of it had been given.
REVEALED = "revealed"
PERCENTS_BELOW_A_WIN = {Rank("Warming up"): 25, Rank("Halfway"): 50, Rank("Nearly there"): 75}


def share(total: int, percent: int) -> int:
    """A percentage of a total, rounded half up. Python's `round` would round half to even."""
    return (total * percent + 50) // 100


def percent_of(part: int, whole: int) -> int:
    """Rounded half up, and 0 of nothing."""
    return (200 * part + whole) // (2 * whole) if whole else 0


@dataclass(frozen=True)
class Target:
    name: str
    needs: int
    # Whether it is lost to a penalty or to assistance.
    unaided: bool = False
    # Whether it needs a word that has been revealed.
    out_of_reach: bool = False


def ranks_below(goal: Target) -> list[Target]:
    """A rank for each quarter of the way to a win."""
    return [
        Target(name, max(1, share(goal.needs, percent)))
        for name, percent in PERCENTS_BELOW_A_WIN.items()
    ]


@dataclass(frozen=True)
class Result:
    score: int
    # The words that stand, in the order they were played.
    words: Sequence[Play]
    # What the targets count, and how much of it the player has.
    unit: str
    progress: int
    # From the lowest to the highest. `goal` is the one that wins.
    targets: Sequence[Target]
    goal: Target
    # Whether the rules end the round here.
    finished: bool = False
    # Among equal `progress`, a leaderboard puts the lower penalty first.
    penalty: int = 0
    assisted: bool = False
    # A leaderboard puts rounds that had any after those that had none.
    help_used: HelpUsed = field(default_factory=HelpUsed)

    def reaches(self, target: Target) -> bool:
        forfeited = target.unaided and (self.penalty > 0 or self.assisted)
        return self.progress >= target.needs and not forfeited

    @property
    def won(self) -> bool:
        return self.reaches(self.goal)

    @cached_property
    def rank(self) -> str:
        reached = [target.name for target in self.targets if self.reaches(target)]
        return reached[-1] if reached else ""

    @property
    def word_points(self) -> int:
        return sum(play.points for play in self.words)

    @property
    def hints_cost(self) -> int:
        """What hints took from the words' points. No score goes below zero."""
        return max(0, self.word_points - self.score)

    @property
    def next_target(self) -> Target | None:
        return next((target for target in self.targets if self.progress < target.needs), None)

    @property
    def outlook(self) -> str:
        """What is left to do: "3 words to next rank"."""
        if (target := self.next_target) is None:
            return gettext("Top rank")
        if target.out_of_reach:
            return gettext("Revealed words don’t count")
        gap = target.needs - self.progress
        if target.needs == self.goal.needs:
            return more_to_win(gap, self.unit)
        if self.rank:
            # Translators: the gap is a count with its noun, such as "3 words".
            return gettext("%(gap)s to next rank") % {"gap": counted(gap, self.unit)}
        return gettext("%(gap)s to first rank") % {"gap": counted(gap, self.unit)}

    @property
    def percent(self) -> int:
        """How full a bar is that gives each step from one target to the next the same width."""
        steps = [target.needs for target in self.targets if target.needs and not target.unaided]
        floor = 0
        for done, needs in enumerate(steps):
            if self.progress < needs:
                return int(100 * (done + (self.progress - floor) / (needs - floor)) / len(steps))
            floor = needs
        return 100


@dataclass(frozen=True)
class Answer:
    word: str
    points: int
    familiar: bool
    trail: Trail = ()


@dataclass(frozen=True)
class WordHistory:
    """What a round did about one answer, other than find it."""

    clued: bool = False
    hints: int = 0
    shown: bool = False
    # Another word that was accepted in its place.
    stand_in: str = ""
    # Whether the player has had no chance at it.
    locked: bool = False


def longest_first(answers: Iterable[Answer], language: Language = ENGLISH) -> list[Answer]:
    return sorted(answers, key=lambda answer: (-len(answer.word), language.sort_key(answer.word)))
