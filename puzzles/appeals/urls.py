from django.urls import path

from puzzles.appeals.views import players, words
from puzzles.core import converters  # noqa: F401

urlpatterns = [
    path("words/<str:text>/", words.definition, name="word"),
    path("words/<str:text>/appeal/<slug:claim>/", words.appeal, name="appeal"),
    path("appeals/", players.appeals, name="appeals"),
    path("<game:game>/play/<uuid:key>/refused/", players.refused, name="refused"),
]
