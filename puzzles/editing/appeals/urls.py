from django.urls import path

from puzzles.core import converters  # noqa: F401
from puzzles.core.urls import WORDS
from puzzles.editing.appeals.views import players

urlpatterns = [
    path(f"{WORDS}/<str:text>/appeal/<slug:claim>/", players.appeal, name="appeal"),
    path("appeals/", players.appeals, name="appeals"),
    path("<game:game>/play/<uuid:key>/refused/", players.refused, name="refused"),
]
