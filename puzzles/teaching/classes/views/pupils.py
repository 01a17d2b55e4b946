from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render

from puzzles.teaching.classes.access import teacher_required
from puzzles.teaching.classes.models import SchoolClass


@teacher_required
def detail(request: HttpRequest, school_class: SchoolClass, pupil_id: int) -> HttpResponse:
    pupil = get_object_or_404(school_class.pupils, pk=pupil_id)
    return render(request, "classes/pupil.html", {"school_class": school_class, "pupil": pupil})
