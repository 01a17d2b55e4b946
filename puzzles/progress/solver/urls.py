from django.urls import re_path

from puzzles.core.registry import all_games
from puzzles.progress.solver import views

SOLVABLE = [slug for slug, game in all_games().items() if game.solver_form]
GAME = f"(?P<slug>{'|'.join(SOLVABLE)})"

urlpatterns = [
    re_path(rf"^{GAME}/solver/\Z", views.solver, name="solver"),
    re_path(rf"^{GAME}/solver/play/\Z", views.play, name="solver-play"),
]
