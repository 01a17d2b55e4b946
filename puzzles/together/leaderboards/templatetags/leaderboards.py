from datetime import date
from typing import Any

from django import template
from django.template import Context
from django.urls import reverse

from puzzles.together.leaderboards.forms import ProfileForm
from puzzles.together.leaderboards.models import Group, Profile

register = template.Library()


@register.simple_tag
def board_url(series: object, day: date | None, group: Group | None) -> str:
    parts = {"series": series, "day": day, "key": group and group.key}
    return reverse("leaderboard", kwargs={name: part for name, part in parts.items() if part})


@register.inclusion_tag("leaderboards/opt_in.html", takes_context=True)
def opt_in_form(context: Context, back: str, form: ProfileForm | None = None) -> dict[str, Any]:
    visitor = context["visitor"]
    profile = Profile.objects.filter(player=visitor.player).first() if visitor.user else None
    return {
        "user": visitor.user,
        "profile": profile,
        "form": form or ProfileForm(instance=profile),
        "back": back,
    }
