from django.urls import re_path

from puzzles.progress.solver import views
from puzzles.progress.solver.forms import solvable_games

# Spelled out, so that a template can tell from `url` whether a game has a solver.
# With no such game on, (?!) matches nothing.
GAME = f"(?P<slug>{'|'.join(solvable_games()) or '(?!)'})"

urlpatterns = [
    re_path(rf"^{GAME}/solver/\Z", views.solver, name="solver"),
    re_path(rf"^{GAME}/solver/play/\Z", views.play, name="solver-play"),
]
