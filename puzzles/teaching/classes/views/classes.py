from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from puzzles.teaching.classes.access import teacher_required
from puzzles.teaching.classes.models import SchoolClass


@login_required
def index(request: HttpRequest) -> HttpResponse:
    classes = SchoolClass.objects.filter(teachers=request.user.pk)
    return render(request, "classes/index.html", {"classes": classes})


@teacher_required
def detail(request: HttpRequest, school_class: SchoolClass) -> HttpResponse:
    return render(request, "classes/class.html", {"school_class": school_class})
