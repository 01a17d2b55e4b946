"""The rows of each download. The first is the headings. A figure is a number, or an empty cell."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from datetime import datetime

from django.db.models import Q
from django.utils import timezone
from django.utils.translation import gettext as _

from puzzles.core.models import Move, Round
from puzzles.kit import WORD
from puzzles.teaching.assignments.models import Activity
from puzzles.teaching.classes.models import Pupil, SchoolClass
from puzzles.teaching.reports.grids import ResultsGrid
from puzzles.teaching.reports.missed_words import PupilWords, class_words, misspellings_in
from puzzles.teaching.reports.puzzle_words import PuzzleWord, puzzle_words
from puzzles.teaching.reports.results import PupilResult, WordTries, stage_names
from puzzles.teaching.spelling.models import Try

Cell = str | int
Rows = Iterator[Sequence[Cell]]


def progress_rows(results: Iterable[PupilResult]) -> Rows:
    """A row for each pupil in each activity."""
    yield [
        _("Pupil"),
        _("Assignment"),
        _("Due on"),
        _("Activity"),
        _("Status"),
        _("Note"),
        _("Finished on"),
        _("Words"),
        _("Words done"),
        _("Words reached"),
        _("Right first time, or found"),
        _("Words shown"),
        _("Clues"),
        _("Letters shown"),
        _("Words revealed"),
    ]
    stages = stage_names()
    late, overdue, not_assigned = _("Late"), _("Overdue"), _("No longer assigned")
    for work in results:
        for each in work.activities:
            note = late if each.is_late else overdue if each.is_overdue else ""
            yield [
                work.pupil.name,
                str(work.assignment),
                str(work.assignment.due_on),
                str(each.activity),
                stages[each.progress.stage],
                note if work.is_assigned else not_assigned,
                str(each.finished_on or ""),
                each.progress.total,
                each.progress.done,
                each.reached,
                each.right if each.is_begun else "",
                each.words_shown if each.is_begun and not each.round else "",
                *(each.round.help_used if each.round else ("", "", "")),
            ]


def grid_rows(grids: Sequence[ResultsGrid]) -> Rows:
    """Each word has a column: 1 if right first time or found, 0 if missed, empty if not reached."""
    words = list(dict.fromkeys(column.word for grid in grids for column in grid.columns))
    yield [
        _("Pupil"),
        _("Activity"),
        _("Words reached"),
        _("Right first time, or found"),
        _("Misspellings"),
        _("Help used"),
        *words,
    ]
    for grid in grids:
        for row in grid.rows:
            outcomes = {c.word: each for c, each in zip(row.cells, row.outcomes, strict=True)}
            yield [
                row.work.pupil.name,
                str(grid.activity),
                row.result.reached,
                row.result.right if row.result.is_begun else "",
                _by_word((each.word, _listed(each.misspellings)) for each in row.result.misspelt),
                _by_word((each.word, _help_with(each)) for each in row.cells),
                *(_figure(outcomes.get(word)) for word in words),
            ]


def missed_rows(words_by_pupil: Iterable[PupilWords]) -> Rows:
    """A row for each word that each pupil has still to learn."""
    yield [
        _("Pupil"),
        _("Word"),
        _("Times missed"),
        _("Misspellings"),
        _("Last missed"),
        _("Days right since"),
        _("Practise next"),
    ]
    for own in words_by_pupil:
        next_words = {each.word for each in own.next_words}
        misspellings = misspellings_in(own.pupil.tries.all())
        for each in own.words:
            yield [
                own.pupil.name,
                each.word,
                each.times_missed,
                _listed(misspellings[own.pupil.pk, each.word]),
                str(each.missed_on),
                each.days_right,
                int(each.word in next_words),
            ]


def class_word_rows(words_by_pupil: Iterable[PupilWords]) -> Rows:
    yield [_("Word"), _("Pupils still to learn it"), _("Times missed"), _("Pupils")]
    for each in class_words(words_by_pupil):
        yield [each.word, len(each.pupils), each.times_missed, ", ".join(map(str, each.pupils))]


def all_work_rows(school_class: SchoolClass, pupils: Sequence[Pupil]) -> Rows:
    """Every try and every word of every round, even live, withdrawn or in an earlier class.

    Of a pupil who has moved to another class, only what they did in this one.
    """
    yield [
        _("Pupil"),
        _("When"),
        _("Assignment"),
        _("Activity"),
        _("Attempt at the activity"),
        _("Word"),
        _("Try number"),
        _("Typed"),
        _("Right, or found"),
        _("Help used"),
    ]
    zone = school_class.zone

    def when(moment: datetime) -> str:
        return f"{timezone.localtime(moment, zone):%Y-%m-%d %H:%M:%S}"

    played, live, shown = _puzzle_work(pupils), _room_work(pupils), _("word shown")
    types = {value: str(label) for value, label in Try.Type.choices}
    fields = ("type", "attempt", "word", "number", "typed", "correct", "shown")
    for pupil in pupils:
        has_moved = pupil.school_class_id != school_class.pk
        here = Q(activity__assignment__spelling_list__school_class=school_class)
        own = pupil.tries.filter(here if has_moved else Q())
        tries = own.order_by("made_at", "pk").values_list(
            "made_at", "activity__assignment__spelling_list__title", *fields
        )
        for made_at, title, type, attempt, word, number, typed, correct, was_shown in tries:
            where: list[Cell] = [pupil.name, when(made_at), title or "", types[type], attempt]
            yield [*where, word, number, typed, int(correct), shown if was_shown else ""]
        for activity, round_, words in played[pupil.player_id]:
            if has_moved and activity.assignment.spelling_list.school_class_id != school_class.pk:
                continue
            title, began = str(activity.assignment), when(round_.started_at)
            where = [pupil.name, began, title, str(activity), round_.attempt]
            for each in words:
                yield [*where, each.word, "", "", _figure(each.found), each.help]
        for class_id, name, round_, found in live[pupil.player_id]:
            if not has_moved or class_id == school_class.pk:
                where = [pupil.name, when(round_.started_at), "", name, round_.attempt]
                # A round in which they found nothing has a row too.
                for word in found or [""]:
                    yield [*where, word, "", "", int(bool(word)), ""]


def _puzzle_work(
    pupils: Sequence[Pupil],
) -> dict[int, list[tuple[Activity, Round, list[PuzzleWord]]]]:
    """By the key of each pupil's player."""
    rounds = Round.objects.filter(player__pupil__in=pupils)
    activities = Activity.objects.filter(puzzle__in=rounds.values("puzzle"))
    played = defaultdict(list)
    for activity in activities.select_related("assignment__spelling_list").order_by("pk"):
        own = list(rounds.filter(puzzle=activity.puzzle_id or 0).order_by("attempt"))
        words = puzzle_words(activity, own)
        for each in own:
            played[each.player_id].append((activity, each, words[each.pk]))
    return played


def _room_work(pupils: Sequence[Pupil]) -> dict[int, list[tuple[int, str, Round, list[str]]]]:
    """By the key of each pupil's player: each round's class, its name, and the words found."""
    rounds = Round.objects.filter(
        player__pupil__in=pupils, puzzle__heat__room__class_room__isnull=False
    )
    found = defaultdict(list)
    moves = Move.objects.filter(round__in=rounds, kind=WORD).order_by("number")
    for round_id, word in moves.values_list("round", "word"):
        found[round_id].append(word)
    played = defaultdict(list)
    for each in rounds.select_related("puzzle__heat__room__class_room").order_by("started_at"):
        heat, lexicon = each.puzzle.heat, each.puzzle.lexicon
        name = _("Live room %(code)s, round %(number)s: %(game)s") % {
            "code": heat.room.code,
            "number": heat.number,
            "game": each.puzzle.game.title,
        }
        words = [lexicon.spelt(word) for word in found[each.pk] if not lexicon.is_censored(word)]
        played[each.player_id].append((heat.room.class_room.school_class_id, name, each, words))
    return played


def _figure(outcome: bool | None) -> Cell:
    return "" if outcome is None else int(outcome)


def _listed(misspellings: Iterable[str]) -> str:
    return ", ".join(each or _("(didn’t know)") for each in misspellings)


def _help_with(cell: WordTries | PuzzleWord) -> str:
    if isinstance(cell, PuzzleWord):
        return cell.help
    return _("word shown") if cell.was_shown else ""


def _by_word(notes: Iterable[tuple[str, str]]) -> str:
    return "; ".join(f"{word}: {note}" for word, note in notes if note)
