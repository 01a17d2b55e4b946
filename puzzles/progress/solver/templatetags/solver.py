from django import template
from django.urls import reverse

from puzzles.progress.solver.forms import solvable_games

register = template.Library()


@register.simple_tag
def solver_address() -> str:
    """Each game's solver page shows the others' forms too, so the first will do."""
    return next((reverse("solver", args=[slug]) for slug in solvable_games()), "")
