"""Changing a daily, and undoing that.

Servers keep boards in memory by their keys, so a daily with another board or date is a new puzzle.
The old one is deleted, and a draft of it is kept for Undo. A reader's first move either commits
before the old one's lock is given, and is seen, or fails, and their page loads the new daily.
"""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import date
from typing import NamedTuple

from django.contrib.auth.models import User
from django.db import IntegrityError, transaction
from django.db.models import Q, QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _

from puzzles.core.kinds import DAILY
from puzzles.core.models import Puzzle
from puzzles.core.registry import Series
from puzzles.editing.authoring.models import AuthoredPuzzle
from puzzles.editing.upcoming.dailies import copy_of
from puzzles.editing.upcoming.drafts import candidates_of
from puzzles.editing.upcoming.kind import DRAFT
from puzzles.editing.upcoming.layout import in_layout
from puzzles.editing.upcoming.models import Candidate, Edit, EditedDay, LayoutCopy
from puzzles.editing.upcoming.previews import DailyPreview
from puzzles.web.formats import date_as

# These leave the same letters in the week, so there is nothing to compare with.
SAME_BOARDS = (Edit.Action.SWAP, Edit.Action.UNTICK)


class CannotEdit(Exception):
    """The message is for the editor. Nothing has changed."""


class NeedsConfirmation(Exception):
    """The editor must be asked first. Nothing has changed."""

    def __init__(self, copies: list[LayoutCopy]) -> None:
        self.copies = copies


class DayContents(NamedTuple):
    """What a day has, or is to have."""

    # None leaves the day to the dealer.
    puzzle: Puzzle | None = None
    # The authored puzzle that it is a copy of.
    authored: AuthoredPuzzle | None = None


def changed_meanwhile() -> CannotEdit:
    return CannotEdit(_("That daily has changed since this page was opened, so nothing was done."))


@dataclass(frozen=True)
class EditorsDesk:
    """One editor's changes to one series. A `daily` is as her page showed it."""

    series: Series
    editor: User
    today: date
    # Whether she has agreed to change a daily that was downloaded or printed.
    despite_layout: bool = False

    def choose(self, daily: Puzzle, draft: Puzzle, action: str, detail: str = "") -> None:
        """Gives the day another board. It keeps its note."""
        day = _date_of(daily)
        with self._changing({day: daily}) as old:
            self._replace(old, {day: _chosen(draft, old[day])}, action, detail)

    def choose_authored(self, day: date, daily: Puzzle | None, authored: AuthoredPuzzle) -> None:
        """Its link closes until the date has passed, and nobody who has seen it is ranked."""
        with self._changing({day: daily}) as old:
            new = _chosen(authored.puzzle, old[day], authored)
            self._replace(old, {day: new}, Edit.Action.AUTHORED, authored.shown_title)

    def withdraw(self, daily: Puzzle) -> None:
        """The date gets a dealt daily instead, and an authored puzzle's link opens again."""
        day = _date_of(daily)
        with self._changing({day: daily}) as old:
            self._replace(old, {day: DayContents()}, Edit.Action.WITHDRAW)

    def untick(self, daily: Puzzle, draft: Puzzle, detail: str) -> None:
        day = _date_of(daily)
        with self._changing({day: daily}) as old:
            new = _chosen(draft, old[day], old[day].authored)
            self._replace(old, {day: new}, Edit.Action.UNTICK, detail)

    def swap(self, daily: Puzzle, other: Puzzle) -> None:
        """Each note goes with its puzzle."""
        one, two = _date_of(daily), _date_of(other)
        with self._changing({one: daily, two: other}) as old:
            new = {
                one: _chosen(other, old[two], old[two].authored),
                two: _chosen(daily, old[one], old[one].authored),
            }
            self._replace(old, new, Edit.Action.SWAP)

    def set_note(self, daily: Puzzle, note: str, was: str) -> None:
        """A note changes no result, so it can be corrected after readers have started."""
        day = _date_of(daily)
        with self._changing({day: daily}, even_if_started=True) as old:
            locked = Puzzle.objects.get(pk=daily.pk)
            if locked.note != was:
                message = _("Not saved: another editor has just made the note “%(note)s”.")
                raise CannotEdit(message % {"note": locked.note})
            edit = self._record(Edit.Action.NOTE, note)
            before, named = _keep_draft(locked), _named(locked, day)
            edit.days.create(date=day, before=before, authored=old[day].authored, **named)
            Puzzle.objects.filter(pk=daily.pk).update(note=note, is_chosen=True)

    def undo(self, edit: Edit) -> None:
        """Puts back what the edit replaced. A later change to the same day must be undone first."""
        days = list(edit.days.select_related("before", "authored__puzzle"))
        is_note = edit.action == Edit.Action.NOTE
        shown = {each.date: self._dailies(date=each.date).first() for each in days}
        with self._changing(shown, even_if_started=is_note) as current:
            if Edit.objects.select_for_update().get(pk=edit.pk).undone_at:
                raise CannotEdit(_("That change has been undone already."))
            later = EditedDay.objects.filter(
                edit__slug=edit.slug, edit__series_name=edit.series_name, date__in=shown
            ).filter(edit__gt=edit.pk, edit__undone_at=None)
            if later.exists():
                raise CannotEdit(_("That day has been changed again. Undo the later change first."))
            if is_note and (before := days[0].before):
                # If it has been taken down since, the daily in its place must not get its note.
                daily = self._dailies(date=days[0].date, fingerprint=before.fingerprint)
                is_chosen = before.is_chosen or bool(self._copies(current))
                daily.update(note=before.note, is_chosen=is_chosen)
            else:
                self._put_back(days, current)
            Edit.objects.filter(pk=edit.pk).update(undone_by=self.editor, undone_at=timezone.now())

    def _dailies(self, **filters: object) -> QuerySet[Puzzle]:
        return Puzzle.objects.filter(**self.series.lookup, **filters)

    @contextmanager
    def _changing(
        self, shown: Mapping[date, Puzzle | None], *, even_if_started: bool = False
    ) -> Iterator[dict[date, DayContents]]:
        """Locks these days, and gives what they have, if that is still what was shown."""
        try:
            with transaction.atomic():
                # In order of date, so that two swaps cannot wait for each other.
                held = {day: self._lock(day, shown[day], even_if_started) for day in sorted(shown)}
                copies = [] if self.despite_layout else self._copies(held)
                yield held
                # Last, so that she is not asked about a change that would be refused anyway.
                if copies:
                    raise NeedsConfirmation(copies)
        except IntegrityError:
            # The day had no row to lock, and someone else has dealt it.
            raise changed_meanwhile() from None

    def _copies(self, days: dict[date, DayContents]) -> list[LayoutCopy]:
        """Those that show these boards. One of an earlier board is out of date already."""
        sent = (in_layout(self.series, day, version.puzzle) for day, version in days.items())
        return [each.copy for each in sent if each and each.has_same_board]

    def _lock(self, day: date, shown: Puzzle | None, even_if_started: bool) -> DayContents:
        when = {"date": date_as(day, "weekday")}
        if day < self.today:
            raise CannotEdit(_("The daily for %(date)s is past, so it stays.") % when)
        daily = self._dailies(date=day).select_for_update().first()
        if daily != shown:
            raise changed_meanwhile()
        if daily is None:
            return DayContents()
        if not even_if_started and daily.rounds.exists():
            raise CannotEdit(_("Someone has started the daily for %(date)s, so it stays.") % when)
        return DayContents(daily, AuthoredPuzzle.objects.filter(daily=daily).first())

    def _record(self, action: str, detail: str) -> Edit:
        return Edit.objects.create(
            **self.series.lookup, action=action, detail=detail, by=self.editor
        )

    def _replace(
        self,
        old: dict[date, DayContents],
        new: dict[date, DayContents],
        action: str,
        detail: str = "",
    ) -> None:
        edit = self._record(action, detail)
        for day, version in old.items():
            before = self._take_off(day, version, to_compare=action not in SAME_BOARDS)
            named = _named(new[day].puzzle, day)
            edit.days.create(date=day, before=before, authored=version.authored, **named)
        for day, version in new.items():
            if daily := self._put_on(day, version):
                daily.previewed_by.add(self.editor)

    def _put_back(self, days: list[EditedDay], current: dict[date, DayContents]) -> None:
        in_use = {each.puzzle.fingerprint for each in current.values() if each.puzzle}
        for each in days:
            orphan = each.before if each.authored is None else None
            if orphan and orphan.own_words and orphan.fingerprint not in in_use:
                raise CannotEdit(_("That authored puzzle has been deleted, so it can’t come back."))
        for day, version in current.items():
            self._take_off(day, version, to_compare=days[0].edit.action not in SAME_BOARDS)
        for each in days:
            self._put_on(each.date, DayContents(each.before, each.authored))

    def _take_off(self, day: date, version: DayContents, *, to_compare: bool) -> Puzzle | None:
        """Returns its draft. If she has seen it, it joins her candidates for the day."""
        if (daily := version.puzzle) is None:
            return None
        draft = _keep_draft(daily)
        daily.delete()
        seen = draft.previewed_by.contains(self.editor)
        if to_compare and seen and not draft.own_words:
            candidates = candidates_of(self.series, day, self.editor)
            candidates.filter(draft__fingerprint=draft.fingerprint).delete()
            Candidate.objects.create(draft=draft, date=day, editor=self.editor)
        return draft

    def _put_on(self, day: date, version: DayContents) -> Puzzle | None:
        if version.puzzle is None:
            return None
        daily = copy_of(version.puzzle, DAILY.name, date=day, series_name=self.series.name)
        daily.save()
        if version.authored:
            _give_credit(version.authored, daily)
        if daily.from_practice_id:
            played = User.objects.filter(player__rounds__puzzle=daily.from_practice_id)
            daily.previewed_by.add(*played)
        return daily


def _date_of(daily: Puzzle) -> date:
    assert daily.date, "only a daily is edited"
    return daily.date


def _chosen(
    puzzle: Puzzle, noted: DayContents, authored: AuthoredPuzzle | None = None
) -> DayContents:
    note = noted.puzzle.note if noted.puzzle else ""
    return DayContents(copy_of(puzzle, DRAFT.name, is_chosen=True, note=note), authored)


def _named(puzzle: Puzzle | None, day: date) -> dict[str, str]:
    if puzzle is None:
        return {}
    return {"fingerprint": puzzle.fingerprint, "name": DailyPreview(puzzle, day, []).name}


def _keep_draft(daily: Puzzle) -> Puzzle:
    draft = copy_of(daily, DRAFT.name)
    draft.save()
    draft.previewed_by.add(*daily.previewed_by.all())
    return draft


def _give_credit(authored: AuthoredPuzzle, daily: Puzzle) -> None:
    # The update waits for an author's edit or a take-down that is under way, and then finds no row.
    free = AuthoredPuzzle.objects.filter(
        pk=authored.pk, puzzle=authored.puzzle_id, daily=None, taken_down=False
    )
    is_same = free.filter(puzzle__fingerprint=daily.fingerprint).exists()
    if not (is_same and free.update(daily=daily)):
        raise CannotEdit(_("That puzzle is a daily already, or has been changed or taken down."))
    have_seen = Q(player=authored.author_id) | Q(player__puzzle_entries__authored=authored)
    daily.previewed_by.add(*User.objects.filter(have_seen))
