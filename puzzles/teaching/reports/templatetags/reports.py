from typing import Any

from django import template
from django.core.paginator import Paginator
from django.http import HttpRequest

from puzzles.teaching.classes.models import Pupil
from puzzles.teaching.reports.parents import pupil_reports
from puzzles.teaching.reports.selection import former_pupils, opened_for

# About a term's worth.
ASSIGNMENTS_ON_A_PAGE = 13

register = template.Library()

register.simple_tag(former_pupils)


@register.simple_tag
def pupil_report(pupil: Pupil, request: HttpRequest) -> dict[str, Any]:
    page = Paginator(opened_for(pupil), ASSIGNMENTS_ON_A_PAGE).get_page(request.GET.get("page"))
    [report] = pupil_reports(pupil.school_class, [pupil], list(page))
    return {"page": page, "report": report}
