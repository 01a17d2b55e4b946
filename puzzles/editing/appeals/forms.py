from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext, pgettext_lazy

from lexicon.dictionary.definitions import inflections, is_mere_form, missing_inflections
from lexicon.dictionary.screening import is_blocked
from lexicon.index import Lexicon
from lexicon.models import LONGEST_REASON
from lexicon.wording import status_name
from lexicon.words import Status
from lexicon.workbench.forms import EXPLAINED_STATUSES
from puzzles.editing.appeals.claims import Claim
from puzzles.editing.appeals.queues import AppealGroup

DECLINE = "decline"


class AnswerForm(forms.Form):
    """Answers one case. Its prefix tells it from the others on the page."""

    answer = forms.ChoiceField(label=pgettext_lazy("to an appeal", "Answer"))
    reason = forms.CharField(label=_("Reason, which players read"), max_length=LONGEST_REASON)
    also = forms.MultipleChoiceField(required=False, widget=forms.CheckboxSelectMultiple)

    def __init__(self, case: AppealGroup, lexicon: Lexicon, data: Any = None) -> None:
        super().__init__(data, prefix=form_prefix(case), label_suffix="")
        self.case = case
        status = lexicon.status(case.word)
        related = [] if case.claim is Claim.DEFINITION else inflections(case.word, lexicon)
        if case.claim is Claim.WORD:
            related += missing_inflections(case.word, lexicon)
        statuses = {word: lexicon.status(word) for word in related if not is_blocked(word, lexicon)}

        self._offer("answer", _answers(case.claim, status))
        also = [(w, f"{lexicon.spelt(w)} ({status_name(now)})") for w, now in statuses.items()]
        self._offer("also", also)
        # A form that the lists lack is only a guess, so it starts unticked.
        self.initial["also"] = [
            word
            for word, now in statuses.items()
            if now and now is status and is_mere_form(word, case.word)
        ]

    def _offer(self, name: str, choices: list[Any]) -> None:
        field = self.fields[name]
        assert isinstance(field, forms.ChoiceField)
        field.choices = choices


def form_prefix(case: AppealGroup) -> str:
    return f"{case.claim}-{case.word}"


def _answers(claim: Claim, status: Status | None) -> list[Any]:
    blank, *explained = EXPLAINED_STATUSES
    upholding = [(new, label) for new, label in explained if claim.is_met(status, new)]
    declining = [(DECLINE, _("leave it as it is"))]
    if claim is Claim.WORD:
        declining += [(new, label) for new, label in explained if new is Status.BLOCKED]
    # A report of a definition is upheld by an edit, on the word's page.
    return [
        blank,
        *([(pgettext("an appeal", "Uphold"), upholding)] if upholding else []),
        (pgettext("an appeal", "Decline"), declining),
    ]
