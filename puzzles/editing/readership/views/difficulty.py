"""The predicted difficulty, and the words' statuses, against real play."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods

from lexicon.live import fresh_snapshot, settled_lexicon
from lexicon.words import Status
from lexicon.workbench.decisions import DecisionError, decide
from lexicon.workbench.views.pages import confirm, reviewer_of
from puzzles.editing.readership import labels, words
from puzzles.editing.readership.forms import Selection, SelectionForm, WordStatusForm
from puzzles.editing.readership.totals import last_day_over, store_totals
from puzzles.editing.readership.views.common import report_page
from puzzles.editing.readership.word_counts import store_word_counts

USUAL_DAYS = 90


@require_http_methods(["GET", "POST"])
def difficulty(request: HttpRequest) -> HttpResponse:
    if request.method == "POST":
        _decide(request)
        return redirect(request.get_full_path())
    form = SelectionForm(request, USUAL_DAYS)
    report = _report(form.selection) if form.is_valid() else {}
    return report_page(request, "difficulty", _("Difficulty in real play"), form, **report)


def _report(selection: Selection) -> dict[str, object]:
    """From stored totals alone, so it holds no daily that can still be won in time."""
    first, last, lexicon = selection.first, selection.last, fresh_snapshot().lexicon
    store_totals()
    store_word_counts(first, last)
    reports = labels.label_reports(selection.shown, first, last)
    found = words.word_report(selection.shown, first, last, lexicon)
    return {
        "last_day_over": last_day_over(),
        "reports": reports,
        "fewest_players": labels.FEWEST_PLAYERS,
        "fewest_dailies": labels.FEWEST_DAILIES,
        "wrong_labels": labels.most_wrong(reports),
        "can_judge_dailies": any(report.can_judge_dailies for report in reports),
        "too_hard": [(lexicon.spelt(each.word), each) for each in found.too_hard],
        "well_known": [(lexicon.spelt(each.word), each) for each in found.well_known],
        "has_enough_play": found.has_enough_play,
        "fewest_readers": words.FEWEST_READERS,
        "most_words": words.MOST_LISTED,
    }


def _decide(request: HttpRequest) -> None:
    form, lexicon = WordStatusForm(request.POST), settled_lexicon()
    # So that a page left open cannot, say, unblock a word that has been blocked since.
    if not form.is_valid() or lexicon.status(form.cleaned_data["word"]) != form.cleaned_data["was"]:
        messages.warning(request, _("That word’s status has changed, so nothing was done."))
        return
    word, was, status = (form.cleaned_data[name] for name in ("word", "was", "status"))
    if status is was:
        reason, done = _("Kept after a look at real play."), _("“%(word)s” stays as it is.")
    elif status is Status.VALID:
        reason = _("Almost no reader finds it.")
        done = _("“%(word)s” is now rare. It still scores, and new puzzles won’t count on it.")
    else:
        reason = _("Many readers find it.")
        done = _("“%(word)s” is now common. New puzzles may ask for it.")
    try:
        change = decide([word], status, by=reviewer_of(request), reason=reason)
    except DecisionError as error:
        messages.error(request, str(error))
        return
    confirm(request, change, done % {"word": lexicon.spelt(word)})
