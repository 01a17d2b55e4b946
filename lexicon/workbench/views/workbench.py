"""Searching the lexicon, and deciding what is found."""

from collections.abc import Mapping
from dataclasses import dataclass
from itertools import islice

from django.contrib import messages
from django.core.paginator import Paginator
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods

from lexicon.dictionary import definitions
from lexicon.dictionary.clues import clue_for
from lexicon.dictionary.definitions import is_mere_form
from lexicon.dictionary.edits import edits_of, with_edits
from lexicon.dictionary.entries import Sense
from lexicon.index import Lexicon
from lexicon.lists import LONGEST_WORD
from lexicon.live import fresh_snapshot, listed_lexicon, settled_lexicon, site_language
from lexicon.models import Change
from lexicon.wording import quoted
from lexicon.words import Status
from lexicon.workbench import imports
from lexicon.workbench.decisions import DecisionError, decide
from lexicon.workbench.forms import (
    ClueForm,
    DecisionForm,
    SearchDecisionForm,
    SearchForm,
    SenseForm,
)
from lexicon.workbench.search import find
from lexicon.workbench.uploads.reader import ParsedFile
from lexicon.workbench.views import meanings
from lexicon.workbench.views.changes import show_preview
from lexicon.workbench.views.pages import admin_page, confirm, reviewer_of

PAGE_SIZE = 25
# Matches are counted this many pages ahead, and no further.
PAGES_AHEAD = 39


@dataclass(frozen=True)
class WordRow:
    word: str
    status: Status | None
    frequency: float
    senses: list[Sense]
    inflections: list[tuple[str, Status | None]]
    # As the reviewer has just typed it, if that was with accents. A decision then keeps them.
    typed: str = ""

    @property
    def value(self) -> str:
        return self.typed or self.word


@require_http_methods(["GET", "POST"])
def search(request: HttpRequest) -> HttpResponse:
    snapshot = fresh_snapshot()
    search_form = SearchForm(request.GET)
    found = find(search_form.search(), snapshot.lexicon) if search_form.is_valid() else iter(())
    form = SearchDecisionForm(request.POST or None)
    if form.is_valid():
        if "every_match" in request.POST:
            status, reason = form.cleaned_data["status"], form.cleaned_data["reason"]
            # Unlike a file, a search may well be for familiar words to demote.
            overruled = list(Status) if form.cleaned_data["overrule"] else [Status.FAMILIAR]
            planned = imports.plan(found, status, settled_lexicon(), overruled=overruled)
            try:
                return show_preview(
                    request, planned, ParsedFile([], spellings=search_form.spellings), reason
                )
            except DecisionError as error:
                messages.error(request, str(error))
                return redirect(request.get_full_path())
        if decide_ticked(request, form):
            return redirect(request.get_full_path())

    number = _page_number(request)
    counted = list(islice(found, (number + PAGES_AHEAD) * PAGE_SIZE))
    page = Paginator(counted, PAGE_SIZE).get_page(number)
    return admin_page(
        request,
        "lexicon/search.html",
        _("Words"),
        search_form=search_form,
        form=form,
        page=page,
        uncounted=any(found),
        entries=[_word_row(word, snapshot.lexicon, search_form.spellings) for word in page],
        ticked=request.POST.getlist("words"),
        loading=not snapshot.complete,
        credit=definitions.dictionary_credit(),
    )


@require_http_methods(["GET", "POST"])
def word(request: HttpRequest, word: str) -> HttpResponse:
    language = site_language()
    if word != language.spelling(word):
        raise Http404
    typed, word = language.spellings_of([word]), language.fold(word)
    if not language.is_word(word) or len(word) > LONGEST_WORD:
        raise Http404
    about_meanings = bool(meanings.BUTTONS & set(request.POST))
    form = SearchDecisionForm(None if about_meanings else request.POST or None)
    sense_form = SenseForm(request.POST if "write" in request.POST else None)
    clue_form = ClueForm(request.POST if "clue" in request.POST else None, word)
    if about_meanings and meanings.edit_meanings(request, word, sense_form, clue_form):
        return redirect(request.path)
    if form.is_valid() and decide_ticked(request, form):
        return redirect(request.path)

    lexicon = fresh_snapshot().lexicon
    entry = _word_row(word, lexicon, typed)
    family = [word, *dict(entry.inflections), *definitions.missing_inflections(word, lexicon)]
    # A form with another status may have it for a reason of its own, so it starts unticked.
    same_status = [other for other, status in entry.inflections if status is entry.status]
    alike = [entry.value, *(other for other in same_status if is_mere_form(other, word))]
    history = Change.objects.applied().filter(decisions__word=word).order_by("-applied_in")
    return admin_page(
        request,
        "lexicon/word.html",
        entry.typed or lexicon.spelt(word),
        entry=entry,
        form=form,
        entries=[_word_row(member, lexicon, typed) for member in family],
        ticked=request.POST.getlist("words") if form.is_bound else alike,
        senses=with_edits(word, entry.senses),
        sense_form=sense_form,
        clue=clue_for(word, lexicon),
        clue_form=clue_form,
        edits=edits_of(word, entry.senses).select_related("by"),
        listed_status=listed_lexicon().status(word),
        history=history.select_related("by", "undone_by"),
        wiktionary_url=definitions.wiktionary_url(word),
        credit=definitions.dictionary_credit(),
    )


def _page_number(request: HttpRequest) -> int:
    text = request.GET.get("page", "")
    return max(int(text[:6]), 1) if text.isdecimal() else 1


def _word_row(word: str, lexicon: Lexicon, typed: Mapping[str, str]) -> WordRow:
    return WordRow(
        word,
        lexicon.status(word),
        lexicon.frequency(word),
        definitions.define(word, offensive=True),
        [(form, lexicon.status(form)) for form in definitions.inflections(word, lexicon)],
        typed.get(word, ""),
    )


def decide_ticked(request: HttpRequest, form: DecisionForm) -> bool:
    words, data = request.POST.getlist("words"), form.cleaned_data
    try:
        if data["status"] is not Status.BLOCKED and not data.get("overrule"):
            _check_none_blocked(words)
        change = decide(words, data["status"], by=reviewer_of(request), reason=data["reason"])
    except DecisionError as error:
        form.add_error(None, str(error))
        return False
    confirm(request, change)
    return True


def _check_none_blocked(words: list[str]) -> None:
    lexicon = settled_lexicon()
    if blocked := [w for w in words if lexicon.status(lexicon.language.fold(w)) is Status.BLOCKED]:
        raise DecisionError(
            _(
                "Nothing has changed, since this would unblock %(words)s. "
                "Leave blocked words unticked, or tick “Overrule protected words” under Words."
            )
            % {"words": quoted(blocked)}
        )
