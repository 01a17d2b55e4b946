from django.urls import path

from puzzles.core import converters  # noqa: F401
from puzzles.progress.collection import views

urlpatterns = [
    path("collection/", views.milestones, name="collection"),
    path("collection/<slug:key>/", views.words, name="collected-words"),
    path("<game:game>/play/<uuid:key>/earned/", views.earned, name="earned"),
]
