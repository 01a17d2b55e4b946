"""Sets lists of words, and makes up a pupil's tries at them."""

import secrets
from datetime import UTC, date, datetime, time, timedelta

from django.utils import timezone

from puzzles.teaching.assignments.models import normalise_marks
from puzzles.teaching.spelling.judging import is_right
from puzzles.teaching.spelling.models import Try

# The day on which every test with a database begins.
TODAY = date(2027, 3, 1)


def set_activity(school_class, words, type="practice", opens_on=TODAY, title="Week 1"):
    """Each word may have a sentence after a bar: "their|It is their ball"."""
    spelling_list = school_class.lists.create(title=title)
    for position, line in enumerate(words):
        text, _, sentence = line.partition("|")
        spelling_list.words.create(position=position, text=text, sentence=sentence)
    due_on = opens_on + timedelta(4)
    assignment = spelling_list.assignments.create(opens_on=opens_on, due_on=due_on)
    return assignment.activities.create(type=type)


def a_try(pupil, word, typed, day=TODAY, activity=None, **fields):
    """Not yet saved. With no activity, it is in the pupil's own practice."""
    return Try(
        pupil=pupil,
        activity=activity,
        type=activity.type if activity else Try.Type.OWN,
        word=normalise_marks(word),
        typed=typed,
        correct=is_right(typed, word),
        key=secrets.token_hex(8),
        made_at=datetime.combine(day, time(9), UTC),
        made_on=day,
        **{"number": 1} | fields,
    )


def fields_for(word, typed, **fields):
    """What the page sends for a try."""
    usual = {"key": secrets.token_hex(8), "attempt": 1, "made_at": timezone.now().timestamp()}
    return usual | {"word": normalise_marks(word), "typed": typed} | fields


def send(tablet, activity, word, typed, headers=None, **fields):
    """With no activity, it is in the pupil's own practice."""
    page = f"/pupil/spell/{activity.pk}/" if activity else "/pupil/practice/"
    headers = headers or {"HX-Request": "true"}
    return tablet.post(f"{page}tries/", fields_for(word, typed, **fields), headers=headers)
