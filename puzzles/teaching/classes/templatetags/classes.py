from django import template
from django.contrib.auth.models import User
from django.db.models import Count, QuerySet
from django.templatetags.static import static
from django.utils.html import format_html

from puzzles.accounts.unsent_work import unsent_work_token
from puzzles.teaching.classes.models import SchoolClass
from puzzles.teaching.classes.sessions import IDLE_AFTER

register = template.Library()

register.filter(unsent_work_token)
register.simple_tag(lambda: str(int(IDLE_AFTER.total_seconds())), name="idle_seconds")


@register.filter
def taught_alone(user: User) -> QuerySet[SchoolClass]:
    """The classes that would be deleted with an account."""
    own = SchoolClass.objects.filter(pk__in=user.school_classes.values("pk"))
    return own.annotate(staff=Count("teachers")).filter(staff=1).order_by("name")


@register.simple_tag
def picture(name: str) -> str:
    return format_html(
        '<svg class="picture" aria-hidden="true"><use href="{}#{}"/></svg>',
        static("classes/pictures.svg"),
        name,
    )
