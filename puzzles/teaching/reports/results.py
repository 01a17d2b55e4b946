"""What each pupil did in each activity. Every page and download takes its figures from here."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from datetime import date
from functools import cached_property
from typing import NamedTuple

from django.utils import timezone
from django.utils.translation import gettext

from puzzles.core.models import Round
from puzzles.teaching.assignments.activities import (
    Progress,
    Stage,
    finished_words,
    overall,
    progress_of,
)
from puzzles.teaching.assignments.due import playable
from puzzles.teaching.assignments.models import Activity, Assignment, normalise_marks
from puzzles.teaching.classes.models import Pupil, SchoolClass
from puzzles.teaching.spelling.exercises import tries_allowed
from puzzles.teaching.spelling.models import Try


class TryRow(NamedTuple):
    """The part of a `Try` that reports need. It loads several times faster than the model."""

    typed: str
    correct: bool
    shown: bool
    attempt: int
    number: int
    made_on: date


@dataclass
class WordTries:
    """One pupil's tries at one word in one activity, in order. Empty if it is not reached."""

    word: str
    tries: Sequence[TryRow]

    @property
    def right_first_time(self) -> bool | None:
        return self.tries[0].correct if self.tries else None

    @property
    def misspellings(self) -> list[str]:
        return [each.typed for each in self.tries if not each.correct]

    @property
    def was_shown(self) -> bool:
        return any(each.shown for each in self.tries)

    @property
    def is_plain(self) -> bool:
        """Whether it had one try, which was right and unaided. Most are so."""
        return len(self.tries) == 1 and self.tries[0].correct and not self.tries[0].shown

    @property
    def steps(self) -> list[TryRow]:
        """The tries, less those that were only right again in a later attempt."""
        before = [False, *(each.correct for each in self.tries)]
        pairs = zip(self.tries, before, strict=False)
        return [each for each, was_right in pairs if not (was_right and each.correct)]


@dataclass
class ActivityResult:
    activity: Activity
    progress: Progress
    # For Spell it: one for each word of the list, as it was when the pupil finished.
    spellings: list[WordTries]
    # For a puzzle: the pupil's first round, which is the one that counts.
    round: Round | None
    finished_on: date | None
    is_late: bool
    is_overdue: bool

    @property
    def is_begun(self) -> bool:
        return self.progress.stage is not Stage.NOT_STARTED

    @cached_property
    def right(self) -> int:
        """Words that were right first time, or that were found in a puzzle."""
        if self.round:
            return self.round.word_count
        return sum(each.tries[0].correct for each in self.spellings if each.tries)

    @cached_property
    def reached(self) -> int:
        if self.round:
            return self.progress.total if self.progress.stage.is_over else self.progress.done
        return sum(bool(each.tries) for each in self.spellings)

    @cached_property
    def words_shown(self) -> int:
        return sum(each.was_shown for each in self.spellings)

    @property
    def misspelt(self) -> list[WordTries]:
        return [each for each in self.spellings if each.misspellings]


@dataclass
class PupilResult:
    """One pupil's work at one assignment."""

    pupil: Pupil
    assignment: Assignment
    # If not, they owe none of it, though they may have begun it while it was theirs.
    is_assigned: bool
    activities: list[ActivityResult]

    @cached_property
    def stage(self) -> Stage:
        return overall([each.progress for each in self.activities]).stage

    @property
    def is_from_earlier_class(self) -> bool:
        return self.assignment.spelling_list.school_class_id != self.pupil.school_class_id

    @property
    def is_late(self) -> bool:
        return self.stage is Stage.FINISHED and any(each.is_late for each in self.activities)

    @property
    def is_overdue(self) -> bool:
        return any(each.is_overdue for each in self.activities)


def stage_names() -> dict[Stage, str]:
    return {
        Stage.NOT_STARTED: gettext("Not started"),
        Stage.PART_WAY: gettext("Part-way"),
        Stage.GAVE_UP: gettext("Given up"),
        Stage.FINISHED: gettext("Finished"),
    }


def results_of(
    school_class: SchoolClass, assignments: Sequence[Assignment], pupils: list[Pupil]
) -> list[PupilResult]:
    """For each pupil whom an assignment is for, or who has begun it. Load them `with_details`."""
    activities = [each for assignment in assignments for each in playable(assignment)]
    progress = progress_of(activities, pupils)
    tries, rounds = _tries_at(activities, pupils), _rounds_at(activities, pupils)
    kept = finished_words(activities, pupils)
    today, zone, results = school_class.today, school_class.zone, []

    for assignment in assignments:
        listed, to_do = _by_normal_form(assignment.spelling_list.sentences), playable(assignment)
        is_own = assignment.spelling_list.school_class_id == school_class.pk
        assigned = set(assignment.pupils_among(pupils) if is_own else ())
        for pupil in pupils:
            stages = {progress[each.pk, pupil.pk].stage for each in to_do}
            if pupil not in assigned and stages <= {Stage.NOT_STARTED}:
                continue
            result = PupilResult(pupil, assignment, pupil in assigned, [])
            for activity in to_do:
                own, got_to = tries[activity.pk, pupil.pk], progress[activity.pk, pupil.pk]
                round_ = rounds.get((activity.puzzle_id, pupil.player_id))
                words = _by_normal_form(kept.get((activity.pk, pupil.pk), ())) or listed
                spellings = (
                    [] if activity.game else [WordTries(words[w], own.get(w, ())) for w in words]
                )
                if got_to.stage is not Stage.FINISHED:
                    day = None
                elif round_:
                    day = timezone.localdate(round_.closes_at, zone)
                else:
                    day = _day_finished(activity, spellings)
                past_due = result.is_assigned and (day or today) > assignment.due_on
                late, overdue = past_due and bool(day), past_due and not got_to.stage.is_over
                result.activities.append(
                    ActivityResult(activity, got_to, spellings, round_, day, late, overdue)
                )
            results.append(result)
    return results


def _by_normal_form(words: Iterable[str]) -> dict[str, str]:
    return {normalise_marks(text): text for text in words}


def _day_finished(activity: Activity, spellings: list[WordTries]) -> date | None:
    """When the last word was first done. Practising again later does not make it late."""
    allowed = tries_allowed(activity.type)
    days = [
        next((each.made_on for each in word.tries if each.correct or each.number >= allowed), None)
        for word in spellings
    ]
    return max(filter(None, days), default=None)


def _tries_at(
    activities: Collection[Activity], pupils: Collection[Pupil]
) -> dict[tuple[int | None, int], dict[str, list[TryRow]]]:
    """By the keys of an activity and a pupil, and then by word."""
    tries = Try.objects.filter(activity__in=activities, pupil__in=pupils)
    rows = tries.order_by("attempt", "number").values_list(
        "activity", "pupil", "word", *TryRow._fields
    )
    found: dict[tuple[int | None, int], dict[str, list[TryRow]]] = defaultdict(dict)
    for activity_id, pupil_id, word, *answer in rows:
        found[activity_id, pupil_id].setdefault(word, []).append(TryRow(*answer))
    return found


def _rounds_at(
    activities: Collection[Activity], pupils: Collection[Pupil]
) -> dict[tuple[int | None, int], Round]:
    """By the keys of a puzzle and a player."""
    rounds = Round.objects.filter(
        puzzle__in=[each.puzzle_id for each in activities if each.puzzle_id],
        player__in=[each.player_id for each in pupils],
        attempt=1,
    )
    return {(each.puzzle_id, each.player_id): each for each in rounds}
