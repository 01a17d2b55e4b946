from django.urls import path

from puzzles.core import converters  # noqa: F401
from puzzles.progress.history import views

urlpatterns = [
    path("stats/", views.stats, name="stats"),
    path("<series:series>/archive/", views.archive, name="archive"),
]
