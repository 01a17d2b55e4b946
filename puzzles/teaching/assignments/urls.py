from django.urls import path

from puzzles.teaching.assignments.views import puzzles

urlpatterns = [
    path("pupil/puzzles/<int:activity_id>/", puzzles.open_puzzle, name="assigned-puzzle"),
]
