"""The part of a word's page where a reviewer edits its senses and its clue."""

from django.contrib import messages
from django.http import HttpRequest

from lexicon.dictionary import edits
from lexicon.dictionary.definitions import define
from lexicon.live import current_lexicon
from lexicon.workbench.forms import ClueForm, SenseForm
from lexicon.workbench.views.pages import reviewer_of

# The names of that part's buttons.
BUTTONS = {"hide", "write", "clue", "undo"}


def edit_meanings(request: HttpRequest, word: str, form: SenseForm, clue_form: ClueForm) -> bool:
    """Does what the pressed button asks. False if a form has errors to show."""
    if "hide" in request.POST:
        _hide(request, word, request.POST["hide"])
    elif "undo" in request.POST:
        _undo(request, word, request.POST["undo"])
    elif clue_form.is_valid():
        edits.write_clue(word, by=reviewer_of(request), **clue_form.cleaned_data)
        messages.success(request, f"Saved your clue to “{current_lexicon().spelt(word)}”.")
    elif form.is_valid():
        edits.write_sense(word, by=reviewer_of(request), **form.cleaned_data)
        messages.success(request, f"Added your definition of “{current_lexicon().spelt(word)}”.")
    else:
        return False
    return True


def _hide(request: HttpRequest, word: str, key: str) -> None:
    if sense := next((each for each in define(word, offensive=True) if each.key == key), None):
        edits.hide_sense(word, sense, by=reviewer_of(request))
        messages.success(request, f"Players no longer see “{sense.text}”.")
    else:
        messages.warning(request, f"“{current_lexicon().spelt(word)}” has no such sense.")


def _undo(request: HttpRequest, word: str, number: str) -> None:
    live = edits.edits_of(word, define(word, offensive=True))
    if edit := next((each for each in live if str(each.pk) == number), None):
        edits.undo_edit(edit)
        messages.success(request, "That edit is undone.")
    else:
        messages.warning(request, "That edit has been undone already.")
