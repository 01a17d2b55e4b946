"""A teacher's pages about her classes."""

from django.contrib import messages
from django.core.exceptions import ValidationError
from django.db.models import Count
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import ngettext
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from puzzles.accounts.forms import posted
from puzzles.accounts.visitors import visitor_of
from puzzles.teaching.classes import devices, roster
from puzzles.teaching.classes.access import teacher_required
from puzzles.teaching.classes.forms import ClassForm, NewClassForm, ShareForm
from puzzles.teaching.classes.models import SchoolClass, new_class_code
from puzzles.web.lanes import ERRANDS, in_lane


@require_http_methods(["GET", "HEAD", "POST"])
def index(request: HttpRequest) -> HttpResponse:
    if not request.user.is_authenticated:
        return render(request, "classes/for_teachers.html")
    form = NewClassForm(posted(request))
    if form.is_valid() and form.names:
        name, zone = form.cleaned_data["name"], str(visitor_of(request).zone)
        try:
            school_class = roster.create_class(request.user, name, zone, form.names)
        except ValidationError as error:
            form.add_error(None, error)
        else:
            count = len(form.names)
            made = ngettext(
                "Your class is ready, with %(count)s pupil.",
                "Your class is ready, with %(count)s pupils.",
                count,
            )
            messages.success(request, made % {"count": count})
            return redirect(school_class)
    classes = request.user.school_classes.annotate(size=Count("pupils")).order_by("-pk")
    return render(request, "classes/index.html", {"classes": classes, "form": form})


@require_safe
@teacher_required
def detail(request: HttpRequest, school_class: SchoolClass) -> HttpResponse:
    locked = school_class.pupils.filter(locked_until__gt=timezone.now()).order_by("locked_until")
    context = {
        "school_class": school_class,
        "locked": locked,
        "new_devices_locked": devices.new_devices_are_locked(school_class),
    }
    return render(request, "classes/class.html", context)


@require_POST
@teacher_required
def unlock(request: HttpRequest, school_class: SchoolClass) -> HttpResponse:
    devices.unlock_new_devices(school_class)
    messages.success(request, _("Pictures work on new devices again."))
    return redirect(school_class)


@require_http_methods(["GET", "HEAD", "POST"])
@teacher_required
def settings(request: HttpRequest, school_class: SchoolClass) -> HttpResponse:
    # A form changes its instance even when it is not valid, and the page shows the class's name.
    form = ClassForm(posted(request), SchoolClass.objects.get(pk=school_class.pk))
    if form.is_valid():
        form.save()
        messages.success(request, _("Your changes are saved."))
        return redirect("class-settings", school_class.pk)
    return _settings_page(request, school_class, form, ShareForm())


@require_POST
@teacher_required
def share(request: HttpRequest, school_class: SchoolClass) -> HttpResponse:
    form = ShareForm(request.POST)
    if form.is_valid():
        colleague = form.cleaned_data["username"]
        try:
            roster.add_teacher(school_class, colleague)
        except ValidationError as error:
            form.add_error("username", error)
        else:
            shared = _("%(name)s now has this class too.") % {"name": colleague.username}
            messages.success(request, shared)
            return redirect("class-settings", school_class.pk)
    return _settings_page(request, school_class, ClassForm(None, school_class), form)


@require_POST
@teacher_required
def unshare(request: HttpRequest, school_class: SchoolClass, teacher_id: int) -> HttpResponse:
    teacher = get_object_or_404(school_class.teachers, pk=teacher_id)
    if not roster.remove_teacher(school_class, teacher):
        messages.error(request, _("You are its only teacher. Share the class first, or delete it."))
    elif teacher == request.user:
        messages.success(request, _("You have left %(name)s.") % {"name": school_class.name})
        return redirect("classes")
    else:
        removed = _("%(name)s no longer has this class.") % {"name": teacher.username}
        messages.success(request, removed)
    return redirect("class-settings", school_class.pk)


@require_POST
@teacher_required
def new_link(request: HttpRequest, school_class: SchoolClass) -> HttpResponse:
    school_class.code = new_class_code()
    school_class.save(update_fields=["code"])
    devices.unlock_new_devices(school_class)
    messages.success(request, _("The old link no longer works. Open the new one on each tablet."))
    return redirect("class-pupils", school_class.pk)


@require_http_methods(["GET", "HEAD", "POST"])
@in_lane(ERRANDS)
@teacher_required
def delete(request: HttpRequest, school_class: SchoolClass) -> HttpResponse:
    if "sure" in request.POST:
        roster.delete_class(school_class)
        messages.success(request, _("Deleted %(name)s.") % {"name": school_class.name})
        return redirect("classes")
    return render(request, "classes/delete.html", {"school_class": school_class})


def _settings_page(
    request: HttpRequest, school_class: SchoolClass, form: ClassForm, share_form: ShareForm
) -> HttpResponse:
    context = {
        "school_class": school_class,
        "form": form,
        "share_form": share_form,
        "teachers": school_class.teachers.order_by("username"),
    }
    return render(request, "classes/settings.html", context)
