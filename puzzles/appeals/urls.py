from django.urls import path

from puzzles.appeals.views import words

urlpatterns = [
    path("words/<str:text>/", words.definition, name="word"),
]
