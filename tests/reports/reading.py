"""Makes up pupils' work, and reads the reports as a teacher does."""

import csv
from datetime import timedelta
from io import StringIO

from bs4 import BeautifulSoup

from tests.spelling.lessons import TODAY, a_try


def spell(pupil, activity, days_ago=0, *, attempt=1, shown=False, **words):
    """Each word has its tries, parted by spaces. With no activity, it is their own practice."""
    day = TODAY - timedelta(days_ago)
    for word, tries in words.items():
        for number, typed in enumerate(tries.split(" "), 1):
            fields = {"number": number, "attempt": attempt, "shown": shown}
            a_try(pupil, word, typed, day, activity, **fields).save()


def page(teacher, school_class, path, **query):
    reply = teacher.get(f"/classes/{school_class.pk}/{path}", query)
    assert reply.status_code == 200
    return BeautifulSoup(reply.text, "html.parser")


def text(element):
    return " ".join(element.text.split())


def texts(element, selector):
    return [text(each) for each in element.select(selector)]


def by_pupil(element, selector="td"):
    return {row["data-pupil"]: texts(row, selector) for row in element.select("[data-pupil]")}


def stages(soup):
    """The names of those who have not started, are part-way, and have finished."""
    return [texts(group, "[data-name]") for group in soup.select("[data-group]")]


def sheet(teacher, school_class, path, **query):
    """Its rows beneath the headings. A cell is a number only if a spreadsheet reads it as one."""
    reply = teacher.get(f"/classes/{school_class.pk}/download/{path}/", {"csv": "", **query})
    lines = StringIO(reply.content.decode("utf-8-sig"))
    return list(csv.reader(lines, quoting=csv.QUOTE_NONNUMERIC))[1:]
