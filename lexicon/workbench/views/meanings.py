"""The part of a word's page where a reviewer edits its senses and its clue."""

from django.contrib import messages
from django.http import HttpRequest
from django.utils.translation import gettext as _

from lexicon.dictionary import edits
from lexicon.dictionary.definitions import define
from lexicon.live import current_lexicon
from lexicon.workbench.forms import ClueForm, SenseForm
from lexicon.workbench.views.pages import reviewer_of

# The names of that part's buttons.
BUTTONS = {"hide", "write", "clue", "undo"}


def edit_meanings(request: HttpRequest, word: str, form: SenseForm, clue_form: ClueForm) -> bool:
    """Does what the pressed button asks. False if a form has errors to show."""
    spelt = current_lexicon().spelt(word)
    if "hide" in request.POST:
        _hide(request, word, request.POST["hide"])
    elif "undo" in request.POST:
        _undo(request, word, request.POST["undo"])
    elif clue_form.is_valid():
        edits.write_clue(word, by=reviewer_of(request), **clue_form.cleaned_data)
        messages.success(request, _("Saved your clue to “%(word)s”.") % {"word": spelt})
    elif form.is_valid():
        edits.write_sense(word, by=reviewer_of(request), **form.cleaned_data)
        messages.success(request, _("Added your definition of “%(word)s”.") % {"word": spelt})
    else:
        return False
    return True


def _hide(request: HttpRequest, word: str, key: str) -> None:
    if sense := next((each for each in define(word, offensive=True) if each.key == key), None):
        edits.hide_sense(word, sense, by=reviewer_of(request))
        messages.success(request, _("Players no longer see “%(sense)s”.") % {"sense": sense.text})
    else:
        spelt = current_lexicon().spelt(word)
        messages.warning(request, _("“%(word)s” has no such sense.") % {"word": spelt})


def _undo(request: HttpRequest, word: str, number: str) -> None:
    live = edits.edits_of(word, define(word, offensive=True))
    if edit := next((each for each in live if str(each.pk) == number), None):
        edits.undo_edit(edit)
        messages.success(request, _("That edit is undone."))
    else:
        messages.warning(request, _("That edit has been undone already."))
