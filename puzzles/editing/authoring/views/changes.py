"""The forms on a puzzle's own page."""

from copy import copy as shallow_copy
from functools import wraps

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext
from django.views.decorators.http import require_http_methods

from puzzles.accounts.decorators import View
from puzzles.accounts.visitors import visitor_of
from puzzles.editing.authoring import editing
from puzzles.editing.authoring.editing import CannotChange
from puzzles.editing.authoring.forms import TextForm, WordsForm
from puzzles.editing.authoring.kind import taken_down
from puzzles.editing.authoring.models import AuthoredPuzzle
from puzzles.editing.authoring.views.access import author_only
from puzzles.editing.authoring.views.making import own_page
from puzzles.kit import CannotMake
from puzzles.web.lanes import PUZZLES, SEARCHES, in_lane
from puzzles.web.rates import NEW_PUZZLES, RateLimited


def change(view: View) -> View:
    """Goes back to the puzzle's page to say why, if the change cannot be made."""

    @require_http_methods(["GET", "HEAD", "POST"])
    @author_only
    @wraps(view)
    def attempted(request: HttpRequest, authored: AuthoredPuzzle) -> HttpResponse:
        if authored.taken_down:
            raise taken_down()
        # A form that was shown again leaves its address in the browser's history.
        if request.method == "POST":
            try:
                return view(request, authored)
            except (CannotChange, CannotMake, RateLimited) as error:
                messages.error(request, str(error))
        return _back_to(authored)

    return attempted


@in_lane(SEARCHES)
@change
def change_words(request: HttpRequest, authored: AuthoredPuzzle) -> HttpResponse:
    form = WordsForm(request.POST)
    if form.is_ready():
        try:
            editing.remake(authored, visitor_of(request), **form.puzzle_fields())
        except (CannotChange, CannotMake, RateLimited) as error:
            form.refuse(error)
        else:
            messages.success(request, gettext("Your words are changed. The link is the same."))
            return _back_to(authored)
    return own_page(request, authored, words_form=form)


@in_lane(SEARCHES)
@change
def change_layout(request: HttpRequest, authored: AuthoredPuzzle) -> HttpResponse:
    """Takes one of the board's choices, or with none, tries another layout."""
    if "choice" not in request.POST:
        editing.remake(authored, visitor_of(request), attempt=authored.attempt + 1)
    elif (choice := request.POST["choice"]) in [key for key, _, _ in authored.choices]:
        editing.remake(authored, visitor_of(request), choice=choice)
    else:
        raise CannotChange(editing.changed_elsewhere())
    return _back_to(authored, "layout")


@in_lane(PUZZLES)
@change
def change_answers(request: HttpRequest, authored: AuthoredPuzzle) -> HttpResponse:
    # Another layout's words are not on this page, and would all look unticked.
    if request.POST.get("key") != str(authored.puzzle.key):
        raise CannotChange(editing.changed_elsewhere())
    NEW_PUZZLES.count(request)
    editing.untick(authored, set(authored.spare) - set(request.POST.getlist("asked")))
    messages.success(request, gettext("Saved. The targets now count only the ticked words."))
    return _back_to(authored)


@in_lane(PUZZLES)
@change
def change_text(request: HttpRequest, authored: AuthoredPuzzle) -> HttpResponse:
    # A form writes to its instance, even when it is refused.
    form = TextForm(request.POST, instance=shallow_copy(authored))
    if form.is_valid():
        try:
            editing.reword(authored, **form.cleaned_data)
        except CannotChange as error:
            form.add_error(None, str(error))
        else:
            messages.success(request, gettext("Saved."))
            return _back_to(authored)
    return own_page(request, authored, text_form=form)


@change
def copy(request: HttpRequest, authored: AuthoredPuzzle) -> HttpResponse:
    NEW_PUZZLES.count(request)
    twin = editing.duplicate(authored)
    messages.success(request, gettext("This is the copy. It has its own link and its own results."))
    return _back_to(twin)


@require_http_methods(["GET", "HEAD", "POST"])
@author_only
def delete(request: HttpRequest, authored: AuthoredPuzzle) -> HttpResponse:
    if request.method != "POST":
        context = {"authored": authored, "game": authored.game, "players": authored.entries.count()}
        return render(request, "authoring/delete.html", context)
    authored.delete()
    messages.success(request, gettext("The puzzle is deleted."))
    return redirect("make")


def _back_to(authored: AuthoredPuzzle, section: str = "top") -> HttpResponse:
    """Messages are at the top. With no section, a browser would keep the form's own."""
    return redirect(reverse("own-puzzle", args=[authored.code], fragment=section))
