"""The jobs that a site does once a day, whichever of its servers gets there first."""

import logging
from collections.abc import Callable, Iterator
from contextlib import suppress
from datetime import datetime, time, timedelta

from django.core.exceptions import ImproperlyConfigured
from django.core.management import CommandError
from django.db import DatabaseError
from django.utils import timezone

from lexicon.live import current_lexicon
from puzzles.core.models import Puzzle
from puzzles.core.registry import daily_series, games
from puzzles.core.scheduling import schedule_daily
from puzzles.operations.backups.automatic import back_up_daily
from puzzles.operations.cleanup import clean_up
from puzzles.operations.models import DailyJob
from puzzles.web.locks import housekeeping_lock

logger = logging.getLogger(__name__)

# In the site's time zone.
DUE_AT = time(3)
# Enough for every time zone. A change of settings or words soon reaches the dailies.
DAYS_DEALT = 3


def _clean_up() -> str:
    return "deleted " + ", ".join(f"{name}: {count:,}" for name, count in clean_up().items())


def _schedule() -> str:
    """Also rates the later dailies, which a reviewer's preview has dealt."""
    today = timezone.localdate()
    days = [today + timedelta(days=ahead) for ahead in range(DAYS_DEALT)]
    served = daily_series()
    wanted = {(day, key) for day in days for key in served}
    unrated = Puzzle.objects.filter(date__gt=today, slug__in=games(), rating__isnull=True)
    wanted |= {(puzzle.date, str(puzzle.series)) for puzzle in unrated if puzzle.date}
    dealt = [
        schedule_daily(served[key].game, day, current_lexicon(), served[key].name)[1]
        for day, key in sorted(wanted)
        if key in served
    ]
    return f"dealt {sum(dealt)} dailies"


# In this order, so that the backup holds whatever is then deleted. Each says what it did.
JOBS: dict[DailyJob.Name, Callable[[], str]] = {
    DailyJob.Name.BACKUP: back_up_daily,
    DailyJob.Name.CLEANUP: _clean_up,
    DailyJob.Name.SCHEDULE: _schedule,
}


def run_due_jobs() -> Iterator[DailyJob]:
    """Gives each job that it tried. One that failed is still due."""
    with housekeeping_lock():
        for name, work in JOBS.items():
            job = DailyJob.objects.filter(name=name).first() or DailyJob(name=name)
            if _is_due(job, timezone.localtime()):
                _run(job, work)
                yield job


def _is_due(job: DailyJob, now: datetime) -> bool:
    due = datetime.combine(now.date(), DUE_AT, now.tzinfo)
    if due > now:
        due -= timedelta(days=1)
    return job.done_at is None or not due <= job.done_at <= now


def _run(job: DailyJob, work: Callable[[], str]) -> None:
    began, label = timezone.now(), job.get_name_display()
    try:
        logger.info("The daily %s %s.", label, work())
        job.done_at, job.error = began, ""
    except Exception as error:
        job.error = _describe(error)
        foreseen = isinstance(error, OSError | CommandError | DatabaseError | ImproperlyConfigured)
        logger.error("The daily %s failed. %s", label, job.error, exc_info=not foreseen)
    # If even this fails, the admin still says that the job is overdue.
    with suppress(DatabaseError):
        job.save()


def _describe(error: Exception) -> str:
    if isinstance(error, OSError) and error.filename:
        return f"{error.filename}: {error.strerror}."
    return (str(error).partition("\n")[0].rstrip(".") or type(error).__name__) + "."
