"""What an editor does at the desk, sent as its forms send it."""

from datetime import date, timedelta

from puzzles.core.models import Puzzle
from puzzles.core.registry import daily_series
from puzzles.editing.upcoming.models import Edit
from tests.playing import Browser

ROOT = "/admin/previews/comingdaily/"
# A Monday, which is the date of every test that uses the database.
TODAY = date(2027, 3, 1)
TOMORROW, WEDNESDAY, THURSDAY, FRIDAY, SATURDAY = (TODAY + timedelta(days=n) for n in range(1, 6))


def stored(series, day):
    return Puzzle.objects.get(**daily_series()[series].lookup, date=day)


def address(daily, page=""):
    return f"{ROOT}{daily.series}/{daily.date}/{page}"


def show(editor, series, day):
    assert editor.post(f"{ROOT}{series}/{day}/show/").status_code == 302
    return stored(series, day)


def now(daily):
    """The daily that its day has now."""
    return stored(str(daily.series), daily.date)


def act(editor, daily, action, **fields):
    """From a page that shows this daily."""
    url = address(daily, "redeal/" if action == "redeal" else "")
    return editor.post(url, {"key": daily.key, "action": action, **fields}, follow=True)


def swap(editor, daily, other):
    return act(editor, daily, "swap", other=f"{other.date} {other.key}")


def untick(editor, daily, *words):
    listed = editor.get(address(daily)).context["preview"].words
    return act(editor, daily, "untick", words=[w.played for w in listed if w.played not in words])


def undo(editor, edit=None):
    edit = edit or Edit.objects.filter(undone_at=None).latest("pk")
    return editor.post(ROOT, {"undo": edit.pk}, follow=True)


def second_editor(first):
    browser = Browser.logged_in("ruth")
    browser.user.groups.set(first.user.groups.all())
    return browser


def is_ranked(browser, series):
    table = browser.open(f"/{series}/daily/")
    table.start()
    return table.round.ranked
