from typing import Any

from django import template

from puzzles.teaching.classes.models import Pupil
from puzzles.teaching.spelling import differences, exercises, hints

register = template.Library()

register.filter(differences.compare)
register.filter(hints.hints_for)
register.filter(hints.spelt_out)


@register.inclusion_tag("spelling/own_practice.html")
def own_practice(pupil: Pupil) -> dict[str, Any]:
    today, missed = pupil.school_class.today, exercises.missed_words(pupil)
    return {
        "exercise": exercises.own_practice(pupil, today, missed),
        "days_to_next": min(((each.due_on - today).days for each in missed), default=0),
    }
