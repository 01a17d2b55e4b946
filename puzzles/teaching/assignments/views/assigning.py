"""The one form that takes a teacher from pasted words, or saved lists, to assignments."""

from typing import Any

from django.contrib import messages
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from puzzles.accounts.forms import posted
from puzzles.teaching.assignments.assigning import (
    CannotAssign,
    PuzzleWords,
    assign,
    save_list,
    words_for_puzzles,
)
from puzzles.teaching.assignments.forms import NewAssignmentForm, PastedListsForm
from puzzles.teaching.assignments.models import Assignment, SpellingList
from puzzles.teaching.classes.access import teacher_required
from puzzles.teaching.classes.models import SchoolClass
from puzzles.web.lanes import SEARCHES, in_lane


@in_lane(SEARCHES)
@teacher_required
def assign_words(request: HttpRequest, school_class: SchoolClass) -> HttpResponse:
    """With `preview` it stores nothing, and htmx takes parts of the page as the teacher types."""
    term = PastedListsForm(school_class, posted(request), request.FILES or None)
    form = NewAssignmentForm(school_class, posted(request))
    is_read = term.is_valid()
    if is_read and not term.needs_checking and "preview" not in request.POST:
        try:
            if "save" in request.POST:
                return _saved(request, _save(term))
            if form.is_valid():
                puzzle_words = _words_for_puzzles([each.draft.words for each in term.lists], form)
                with transaction.atomic():
                    return _assigned(request, _assign(_save(term), form, puzzle_words))
        except CannotAssign as error:
            term.add_error(None, str(error))
    # The button that she pressed is offered again beside the preview, even as she corrects it.
    confirming = request.POST.get("confirming", "") if "preview" in request.POST else ""
    if term.needs_checking and "preview" not in request.POST:
        confirming = "save" if "save" in request.POST else "assign"
    titles = [each.draft.title for each in term.lists]
    return _page(request, form, titles, term=term, confirming=confirming)


@in_lane(SEARCHES)
@teacher_required
def assign_lists(request: HttpRequest, school_class: SchoolClass) -> HttpResponse:
    ticked = request.GET.getlist("list")
    lists = [each for each in school_class.lists.filter(replaced_by=None) if str(each.pk) in ticked]
    if not lists:
        messages.warning(request, _("Tick at least one list."))
        return redirect("spelling-lists", school_class.pk)
    form = NewAssignmentForm(school_class, posted(request))
    if form.is_valid() and "preview" not in request.POST:
        try:
            puzzle_words = _words_for_puzzles([each.sentences for each in lists], form)
            return _assigned(request, _assign(lists, form, puzzle_words))
        except CannotAssign as error:
            form.add_error(None, str(error))
    return _page(request, form, [each.title for each in lists])


def _words_for_puzzles(lists: list[dict[str, str]], form: NewAssignmentForm) -> list[PuzzleWords]:
    return [words_for_puzzles(words, form.cleaned_data["activities"]) for words in lists]


@transaction.atomic
def _save(term: PastedListsForm) -> list[SpellingList]:
    return [save_list(term.school_class, each.draft.title, each.draft.words) for each in term.lists]


@transaction.atomic
def _assign(
    lists: list[SpellingList], form: NewAssignmentForm, puzzle_words: list[PuzzleWords]
) -> list[Assignment]:
    weeks = [week for week in form.weeks(len(lists)) if not week.is_holiday]
    activities, pupils = form.cleaned_data["activities"], form.cleaned_data["pupils"]
    return [
        assign(spelling_list, week.opens_on, week.due_on, activities, pupils, own)
        for spelling_list, week, own in zip(lists, weeks, puzzle_words, strict=True)
    ]


def _saved(request: HttpRequest, lists: list[SpellingList]) -> HttpResponse:
    message = ngettext("Saved %(count)s list.", "Saved %(count)s lists.", len(lists))
    messages.success(request, message % {"count": len(lists)})
    return redirect("spelling-lists", lists[0].school_class_id)


def _assigned(request: HttpRequest, assignments: list[Assignment]) -> HttpResponse:
    count, first = len(assignments), assignments[0]
    message = ngettext("Assigned %(count)s list.", "Assigned %(count)s lists.", count)
    messages.success(request, message % {"count": count})
    if count == 1:
        return redirect(first)
    return redirect("spelling-lists", first.spelling_list.school_class_id)


def _page(
    request: HttpRequest, form: NewAssignmentForm, titles: list[str], **context: Any
) -> HttpResponse:
    left = iter(titles)
    weeks = [(week, "" if week.is_holiday else next(left)) for week in form.weeks(len(titles))]
    context |= {"school_class": form.school_class, "form": form, "titles": titles, "weeks": weeks}
    return render(request, "assignments/assign.html", context)
