from typing import Any

from django import template
from django.conf import settings

from puzzles.operations.models import DailyJob

register = template.Library()


@register.simple_tag
def housekeeping_status() -> dict[str, Any] | None:
    """None if the owner has switched it off."""
    if not settings.HOUSEKEEPING:
        return None
    jobs = {job.name: job for job in DailyJob.objects.order_by("name")}
    return {
        "troubled": [job for job in jobs.values() if job.error or job.is_overdue],
        "backup": jobs.get(DailyJob.Name.BACKUP.value),
        "folder": settings.BACKUP_DIR,
    }
