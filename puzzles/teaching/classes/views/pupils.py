"""A teacher's pages about a class's pupils."""

from django.contrib import messages
from django.core.exceptions import ValidationError
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _
from django.utils.translation import ngettext
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from puzzles.accounts.forms import posted
from puzzles.accounts.player_data import delete_player
from puzzles.core.links import link_to_share
from puzzles.teaching.classes import roster, sessions
from puzzles.teaching.classes.access import teacher_required
from puzzles.teaching.classes.forms import MoveForm, PupilForm, RegisterForm
from puzzles.teaching.classes.models import Pupil, SchoolClass
from puzzles.web.lanes import ERRANDS, in_lane


@require_http_methods(["GET", "HEAD", "POST"])
@teacher_required
def index(request: HttpRequest, school_class: SchoolClass) -> HttpResponse:
    pupils = school_class.pupils_by_name()
    form = RegisterForm(posted(request), pupils)
    if form.is_valid() and form.names:
        try:
            added = roster.add_pupils(school_class, form.names)
        except ValidationError as error:
            form.add_error(None, error)
        else:
            text = ngettext("Added %(count)s pupil.", "Added %(count)s pupils.", len(added))
            messages.success(request, text % {"count": len(added)})
            return redirect("class-pupils", school_class.pk)
    context = {"school_class": school_class, "pupils": pupils, "form": form}
    return render(request, "classes/pupils.html", context)


@require_safe
@teacher_required
def detail(request: HttpRequest, school_class: SchoolClass, pupil_id: int) -> HttpResponse:
    pupil = get_object_or_404(school_class.pupils, pk=pupil_id)
    return render(request, "classes/pupil.html", {"school_class": school_class, "pupil": pupil})


@require_http_methods(["GET", "HEAD", "POST"])
@teacher_required
def edit(request: HttpRequest, school_class: SchoolClass, pupil_id: int) -> HttpResponse:
    pupil = get_object_or_404(school_class.pupils, pk=pupil_id)
    form = PupilForm(posted(request), instance=pupil)
    if form.is_valid():
        classmates = school_class.pupils.exclude(pk=pupil.pk).values_list("name", flat=True)
        [pupil.name] = roster.unique_names([pupil.name], classmates)
        pupil.save(update_fields=["name", "sees_words"])
        pupil.player.large_tiles = form.cleaned_data["large_tiles"]
        pupil.player.save(update_fields=["large_tiles"])
        messages.success(request, _("Saved %(name)s.") % {"name": pupil.name})
        return redirect("class-pupils", school_class.pk)
    return _edit_page(request, pupil, form, MoveForm(None, _other_classes(request, school_class)))


@require_POST
@teacher_required
def move(request: HttpRequest, school_class: SchoolClass, pupil_id: int) -> HttpResponse:
    pupil = get_object_or_404(school_class.pupils, pk=pupil_id)
    form = MoveForm(request.POST, _other_classes(request, school_class))
    if form.is_valid():
        try:
            roster.move_pupil(pupil, form.cleaned_data["to"])
        except ValidationError as error:
            form.add_error("to", error)
        else:
            names = {"name": pupil.name, "class": pupil.school_class.name}
            messages.success(request, _("%(name)s is now in %(class)s.") % names)
            return redirect("class-pupils", school_class.pk)
    return _edit_page(request, pupil, PupilForm(instance=pupil), form)


@require_POST
@teacher_required
def unlock(request: HttpRequest, school_class: SchoolClass, pupil_id: int) -> HttpResponse:
    pupil = get_object_or_404(school_class.pupils, pk=pupil_id)
    sessions.unlock(pupil)
    messages.success(request, _("%(name)s can try again now.") % {"name": pupil.name})
    return redirect("class-pupil-edit", school_class.pk, pupil.pk)


@require_POST
@teacher_required
def reset(request: HttpRequest, school_class: SchoolClass, pupil_id: int) -> HttpResponse:
    pupil = get_object_or_404(school_class.pupils, pk=pupil_id)
    sessions.reset(pupil, card_too="card" in request.POST)
    if "card" in request.POST:
        text = _("The old card no longer works, and %(name)s is signed out. Print the new one.")
    else:
        text = _("%(name)s has new pictures, and is signed out. Print the card again to show them.")
    messages.success(request, text % {"name": pupil.name})
    return redirect("class-pupil-edit", school_class.pk, pupil.pk)


@require_http_methods(["GET", "HEAD", "POST"])
@in_lane(ERRANDS)
@teacher_required
def delete(request: HttpRequest, school_class: SchoolClass, pupil_id: int) -> HttpResponse:
    pupil = get_object_or_404(school_class.pupils, pk=pupil_id)
    if "sure" in request.POST:
        delete_player(pupil.player)
        messages.success(request, _("Deleted %(name)s.") % {"name": pupil.name})
        return redirect("class-pupils", school_class.pk)
    return render(request, "classes/delete.html", {"school_class": school_class, "pupil": pupil})


@require_safe
@in_lane(ERRANDS)
@teacher_required
def cards(
    request: HttpRequest, school_class: SchoolClass, pupil_id: int | None = None
) -> HttpResponse:
    if pupil_id is None:
        pupils = school_class.pupils_by_name()
    else:
        pupils = [get_object_or_404(school_class.pupils, pk=pupil_id)]
    context = {
        "school_class": school_class,
        "link": link_to_share(request, school_class.sign_in_url),
        "cards": [(pupil, link_to_share(request, pupil.card_url)) for pupil in pupils],
    }
    return render(request, "classes/cards.html", context)


def _other_classes(request: HttpRequest, school_class: SchoolClass) -> QuerySet[SchoolClass]:
    assert request.user.is_authenticated
    return request.user.school_classes.exclude(pk=school_class.pk).order_by("name")


def _edit_page(
    request: HttpRequest, pupil: Pupil, form: PupilForm, move_form: MoveForm
) -> HttpResponse:
    context = {
        "school_class": pupil.school_class,
        "pupil": pupil,
        "form": form,
        "move_form": move_form,
    }
    return render(request, "classes/edit_pupil.html", context)
