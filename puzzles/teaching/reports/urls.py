from django.urls import URLPattern, URLResolver, include, path

from puzzles.teaching.reports.views import downloads, pages

spreadsheets = [
    path("progress/", downloads.progress, name="download-progress"),
    path("all-progress/", downloads.all_progress, name="download-all-progress"),
    path("words/", downloads.words, name="download-words"),
    path("pupils-words/", downloads.pupils_words, name="download-pupils-words"),
    path("class-words/", downloads.class_words, name="download-class-words"),
    path("work/", downloads.class_work, name="download-class-work"),
    path("work/<int:pupil_id>/", downloads.pupil_work, name="download-pupil-work"),
]
of_class: list[URLPattern | URLResolver] = [
    path("progress/", pages.progress, name="report-progress"),
    path("words/", pages.words, name="report-words"),
    path("practice/", pages.practice, name="report-practice"),
    path("practice/assign/", pages.assign, name="assign-practice"),
    path("practice/assign-each/", pages.assign_to_each, name="assign-own-practice"),
    path("parents/", pages.parents, name="report-parents"),
    path("download/", include(spreadsheets)),
]
urlpatterns = [path("classes/<int:class_id>/", include(of_class))]
