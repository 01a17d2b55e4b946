"""A class's lists: seeing, editing, deleting and copying them."""

from collections import defaultdict

from django.contrib import messages
from django.db.models import Q
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from puzzles.teaching.assignments import editing
from puzzles.teaching.assignments.assigning import CannotAssign, copy_lists
from puzzles.teaching.assignments.forms import CopyForm, ListForm
from puzzles.teaching.assignments.models import Activity, Assignment, SpellingList
from puzzles.teaching.assignments.reading.words import as_text
from puzzles.teaching.classes.access import teacher_required
from puzzles.teaching.classes.models import SchoolClass
from puzzles.web.lanes import PUZZLES, SEARCHES, in_lane


@in_lane(PUZZLES)
@teacher_required
def index(request: HttpRequest, school_class: SchoolClass) -> HttpResponse:
    today = school_class.today
    old = Assignment.objects.for_class(school_class).old_individual_practice(today)
    listed = school_class.lists.exclude(assignments__in=old)
    lists = {each.pk: each for each in listed.prefetch_related("words")}
    assignments = Assignment.objects.filter(spelling_list__in=lists).order_by("opens_on", "pk")
    by_list = defaultdict(list)
    for assignment in assignments.prefetch_related("activities", "pupils"):
        assignment.spelling_list = version = lists[assignment.spelling_list_id]
        by_list[version.replaced_by_id or version.pk].append(assignment)

    current: list[tuple[SpellingList, list[Assignment]]] = []
    past = current.copy()
    for each in (each for each in lists.values() if not each.replaced_by_id):
        own = by_list[each.pk]
        is_past = bool(own) and all(assignment.due_on < today for assignment in own)
        (past if is_past else current).append((each, own))
    context = {"school_class": school_class, "current": current, "past": past}
    return render(request, "assignments/lists.html", context)


@in_lane(PUZZLES)
@teacher_required
def edit(request: HttpRequest, school_class: SchoolClass, list_id: int) -> HttpResponse:
    spelling_list = _list(school_class, list_id)
    initial = {"title": spelling_list.title, "words": as_text(spelling_list.sentences)}
    form = ListForm(request.POST or None, initial=initial)
    if form.is_valid():
        draft = form.checked.draft
        try:
            editing.edit_list(spelling_list, draft.title, draft.words)
        except CannotAssign as error:
            form.add_error(None, str(error))
        else:
            messages.success(request, _("The list is saved."))
            for warning in form.checked.warnings:
                messages.warning(request, warning)
            # An assignment's page names any word that a puzzle lacks, or still has.
            following = spelling_list.assignments.filter(due_on__gte=school_class.today)
            if assignment := following.order_by("opens_on").first():
                return redirect(assignment)
            return redirect("spelling-lists", school_class.pk)
    past, begun = editing.started_assignments(spelling_list)
    context = {"school_class": school_class, "list": spelling_list, "form": form}
    return render(request, "assignments/list.html", context | {"past": past, "begun": begun})


@in_lane(PUZZLES)
@teacher_required
def delete(request: HttpRequest, school_class: SchoolClass, list_id: int) -> HttpResponse:
    spelling_list = _list(school_class, list_id)
    if request.method == "POST":
        editing.delete_list(spelling_list)
        messages.success(request, _("“%(title)s” is deleted.") % {"title": spelling_list.title})
        return redirect("spelling-lists", school_class.pk)
    assignments = Assignment.objects.filter(
        Q(spelling_list=spelling_list) | Q(spelling_list__replaced_by=spelling_list)
    )
    begun = editing.count_starters(Activity.objects.filter(assignment__in=assignments))
    context = {
        "school_class": school_class,
        "list": spelling_list,
        "assignments": assignments.count(),
        "pupils": begun,
    }
    return render(request, "assignments/delete_list.html", context)


@in_lane(SEARCHES)
@teacher_required
def copy(request: HttpRequest, school_class: SchoolClass) -> HttpResponse:
    others = SchoolClass.objects.filter(teachers=request.user.pk).exclude(pk=school_class.pk)
    form = CopyForm(school_class, others.order_by("-pk"), request.POST or None)
    if form.is_valid():
        lists, target = form.cleaned_data["lists"], form.cleaned_data["target"]
        try:
            copy_lists(lists, target, form.cleaned_data["first"])
        except CannotAssign as error:
            form.add_error(None, str(error))
        else:
            message = ngettext("Copied %(count)s list.", "Copied %(count)s lists.", len(lists))
            messages.success(request, message % {"count": len(lists)})
            return redirect("spelling-lists", target.pk)
    context = {"school_class": school_class, "form": form, "has_others": others.exists()}
    return render(request, "assignments/copy.html", context)


def _list(school_class: SchoolClass, list_id: int) -> SpellingList:
    return get_object_or_404(school_class.lists.filter(replaced_by=None), pk=list_id)
