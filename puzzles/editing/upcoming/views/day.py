"""One day of one series: its facts, and every way to change it."""

from collections.abc import Callable, Sequence
from datetime import date
from typing import Any

from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_POST

from lexicon.live import fresh_snapshot
from puzzles.core.models import Puzzle
from puzzles.core.registry import Series
from puzzles.core.streaks import ONE_DAY
from puzzles.editing.authoring.models import AuthoredPuzzle
from puzzles.editing.upcoming import dailies, drafts
from puzzles.editing.upcoming.edits import CannotEdit, EditorsDesk, changed_meanwhile
from puzzles.editing.upcoming.forms import (
    CountedWordsForm,
    LettersForm,
    LinkForm,
    NoteForm,
    SwapForm,
)
from puzzles.editing.upcoming.history import history
from puzzles.editing.upcoming.layout import in_layout
from puzzles.editing.upcoming.models import Edit
from puzzles.editing.upcoming.previews import DailyPreview, dailies_around
from puzzles.editing.upcoming.views import common
from puzzles.screening.spoilers import current_dates
from puzzles.web.formats import date_as

# The newest are shown.
MAX_CANDIDATES = 12


class InvalidForm(Exception):
    def __init__(self, sent: Sequence[forms.Form]) -> None:
        self.sent = sent


@require_http_methods(["GET", "POST"])
@common.asks_about_layout
def day_page(request: HttpRequest, series: Series, day: date) -> HttpResponse:
    if request.method == "GET":
        return _page(request, series, day)
    if "undo" in request.POST:
        common.undo_posted(request)
    elif action := ACTIONS.get(request.POST.get("action", "")):
        return _act(request, series, day, action)
    return redirect(request.path)


@require_POST
@common.asks_about_layout
def redeal(request: HttpRequest, series: Series, day: date) -> HttpResponse:
    return _act(request, series, day, _redeal)


# Each is given the daily that its form showed, and returns where to go next if not to the day.
Action = Callable[[HttpRequest, EditorsDesk, Puzzle, date], str | None]


def _act(request: HttpRequest, series: Series, day: date, action: Action) -> HttpResponse:
    daily = common.stored_for(request, series, day)
    # So that nothing dealt now has a word that was withdrawn a moment ago.
    fresh_snapshot()
    try:
        if not (daily and daily.is_seen and str(daily.key) == request.POST.get("key")):
            raise changed_meanwhile()
        onward = action(request, common.desk_of(request, series), daily, day)
    except InvalidForm as invalid:
        return _page(request, series, day, invalid.sent)
    except CannotEdit as error:
        messages.error(request, str(error))
        names = ["note", "link", *(field.name for field in series.game.letter_fields)]
        typed = [request.POST.get(name, "") for name in names]
        if request.POST.get("action") in ("save", "link", "letters") and any(typed):
            # The page now has another daily or note, so her text can't go back into its form.
            text = " ".join(filter(None, typed))[:500]
            messages.warning(request, _("You had typed: %(text)s") % {"text": text})
        onward = None
    return redirect(onward or common.day_url(series, day))


def _check(*sent: forms.Form) -> None:
    if not all(form.is_valid() for form in sent):
        raise InvalidForm(sent)


def _choose(
    request: HttpRequest, desk: EditorsDesk, daily: Puzzle, draft: Puzzle, action: str
) -> None:
    desk.choose(daily, draft, action, draft.from_practice.name if draft.from_practice else "")
    _confirm_choice(request, daily)


def _confirm_choice(request: HttpRequest, replaced: Puzzle) -> None:
    message = _("Done. This is now the daily for %(date)s.")
    messages.success(request, message % {"date": date_as(replaced.date, "weekday")})
    if replaced.note:
        messages.warning(request, _("The day has kept its note. Check that it still fits."))


def _redeal(request: HttpRequest, desk: EditorsDesk, daily: Puzzle, day: date) -> None:
    _choose(request, desk, daily, drafts.redealt(desk.series, day), Edit.Action.REDEAL)


def _compare(request: HttpRequest, desk: EditorsDesk, daily: Puzzle, day: date) -> str | None:
    if drafts.deal_candidates(desk.series, day, desk.editor):
        return f"{request.path}#candidates"
    messages.warning(request, _("The word lists have no more candidates for this day."))
    return None


def _pick(request: HttpRequest, desk: EditorsDesk, daily: Puzzle, day: date) -> None:
    own = drafts.candidates_of(desk.series, day, desk.editor)
    draft = next((c.draft for c in own if str(c.draft.key) == request.POST.get("candidate")), None)
    if draft is None:
        raise CannotEdit(_("That is not one of your candidates for this day."))
    _choose(request, desk, daily, draft, Edit.Action.PICK)


def _letters(request: HttpRequest, desk: EditorsDesk, daily: Puzzle, day: date) -> None:
    if desk.series.game.letter_fields:
        _check(form := LettersForm(request.POST, series=desk.series))
        draft = drafts.draft_of(desk.series, form.board)
        _choose(request, desk, daily, draft, Edit.Action.LETTERS)


def _link(request: HttpRequest, desk: EditorsDesk, daily: Puzzle, day: date) -> None:
    _check(form := LinkForm(request.POST, series=desk.series))
    linked = form.cleaned_data["link"]
    if isinstance(linked, AuthoredPuzzle):
        desk.choose_authored(day, daily, linked)
        _confirm_choice(request, daily)
    else:
        draft = drafts.practice_draft(desk.series, linked)
        _choose(request, desk, daily, draft, Edit.Action.PRACTICE)


def _swap(request: HttpRequest, desk: EditorsDesk, daily: Puzzle, day: date) -> None:
    _check(form := _swap_form(desk, day, request.POST))
    other_day = form.cleaned_data["other"]
    other = form.other_daily or dailies.show(desk.series, other_day, desk.editor, desk.today)
    desk.swap(daily, other)
    dates = {"one": date_as(day, "weekday"), "other": date_as(other_day, "weekday")}
    messages.success(request, _("Swapped %(one)s and %(other)s.") % dates)


def _swap_form(desk: EditorsDesk, day: date, data: Any = None) -> SwapForm:
    return SwapForm(data, series=desk.series, day=day, editor=desk.editor, today=desk.today)


def _save(request: HttpRequest, desk: EditorsDesk, daily: Puzzle, day: date) -> None:
    """The note and the ticks are one form, so that saving one never drops the other."""
    before = DailyPreview(daily, day, [])
    _check(noted := NoteForm(request.POST), ticks := CountedWordsForm(request.POST, preview=before))
    note, was = noted.cleaned_data["note"], request.POST.get("was", "")
    # A note that she has not touched must not overwrite another editor's.
    is_new_note = note not in (was, daily.note)
    if is_new_note:
        desk.set_note(daily, note, was=was)
        messages.success(request, _("The note is saved.") if note else _("The day has no note."))
    if ticks.changed:
        signed = (f"{'−' if word.is_ticked else '+'}{word.spelt}" for word in ticks.changed)
        desk.untick(daily, ticks.draft, ", ".join(signed))
        goals = {"now": DailyPreview(ticks.draft, day, []).goal, "before": before.goal}
        messages.success(request, _("Saved. A win needs %(now)s, and needed %(before)s.") % goals)
    elif not is_new_note:
        messages.success(request, _("Everything was saved already."))


def _proof(request: HttpRequest, desk: EditorsDesk, daily: Puzzle, day: date) -> str:
    if (proof := dailies.new_proof(daily, desk.editor)) is None:
        raise changed_meanwhile()
    return proof.get_absolute_url()


ACTIONS: dict[str, Action] = {
    "compare": _compare,
    "pick": _pick,
    "letters": _letters,
    "link": _link,
    "swap": _swap,
    "save": _save,
    "proof": _proof,
}


def _page(
    request: HttpRequest, series: Series, day: date, refused: Sequence[forms.Form] = ()
) -> HttpResponse:
    daily, desk = common.stored_for(request, series, day), common.desk_of(request, series)
    first, last = dailies.desk_dates(desk.today)
    context: dict[str, Any] = {
        "series": series,
        "day": day,
        "daily": daily,
        "history": history([series], day, day, desk.editor, desk.today),
        "layout": in_layout(series, day, daily),
        "week_url": common.week_url(request, series, day),
        "previous": day - ONE_DAY if day > first else None,
        "next": day + ONE_DAY if day < last else None,
    }
    if daily and daily.is_seen:
        fresh_snapshot()
        others = dailies_around(series.game, day, day, desk.editor, desk.today)
        candidates = drafts.candidates_of(series, day, desk.editor)
        candidates = candidates.exclude(draft__stored_board=daily.stored_board)[:MAX_CANDIDATES]
        blank = {
            "letters_form": LettersForm(series=series),
            "link_form": LinkForm(series=series),
            "swap_form": _swap_form(desk, day),
            "note_form": NoteForm(initial={"note": daily.note}),
        }
        bound = {type(form): form for form in refused}
        context |= {name: bound.get(type(form), form) for name, form in blank.items()}
        context |= {
            "preview": DailyPreview(daily, day, others),
            "candidates": [DailyPreview(each.draft, day, others) for each in candidates],
            "can_change": day >= desk.today and not daily.is_started,
            "is_out": day <= current_dates(timezone.now())[1],
            "refused": refused,
            # The ticks that she sent, if they were refused.
            "sent": request.POST.getlist("words") if CountedWordsForm in bound else None,
        }
    return common.desk_page(request, "upcoming/day.html", common.day_title(series, day), **context)
