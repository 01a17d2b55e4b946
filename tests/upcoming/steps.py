"""What an editor does at the desk, sent as its forms send it."""

from datetime import date, timedelta

from puzzles.core.models import Puzzle
from puzzles.core.registry import daily_series
from puzzles.editing.upcoming.models import Edit
from puzzles.editing.upcoming.previews import DailyPreview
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


def send(editor, url, fields, follow):
    """The next page costs more than the change, so only a test that reads it follows."""
    # An earlier message that nobody read must not pass for this one's.
    editor.cookies.pop("messages", None)
    response = editor.post(url, fields, follow=follow)
    assert response.status_code == (200 if follow else 302)
    return response


def act(editor, daily, action, *, follow=False, **fields):
    """From a page that shows this daily."""
    url = address(daily, "redeal/" if action == "redeal" else "")
    return send(editor, url, {"key": daily.key, "action": action, **fields}, follow)


def swap(editor, daily, other, *, follow=False):
    return act(editor, daily, "swap", other=f"{other.date} {other.key}", follow=follow)


def untick(editor, daily, *words, follow=False, **fields):
    listed = DailyPreview(daily, daily.date, []).words_to_tick
    ticked = [word.played for word in listed if word.played not in words]
    return act(editor, daily, "save", has_ticks="yes", words=ticked, follow=follow, **fields)


def undo(editor, edit=None, *, follow=False):
    edit = edit or Edit.objects.filter(undone_at=None).latest("pk")
    return send(editor, ROOT, {"undo": edit.pk}, follow)


def second_editor(first):
    browser = Browser.logged_in("ruth")
    browser.user.groups.set(first.user.groups.all())
    return browser


def is_ranked(browser, series):
    table = browser.open(f"/{series}/daily/")
    table.start()
    return table.round.ranked
