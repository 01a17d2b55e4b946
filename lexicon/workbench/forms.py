from typing import Any

from django import forms
from django.core.files.uploadedfile import UploadedFile
from django.http import QueryDict
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from lexicon.dictionary.clues import family_of
from lexicon.dictionary.definitions import define
from lexicon.dictionary.masking import LETTERS, SHORT_CLUE, masked
from lexicon.dictionary.morphology import PARTS_OF_SPEECH
from lexicon.dictionary.screening import screened
from lexicon.lists import LONGEST_WORD
from lexicon.live import current_lexicon, site_language
from lexicon.models import LONGEST_REASON, MAX_DEFINITION_LENGTH, STATUS_CHOICES
from lexicon.wording import interpolate_lazy
from lexicon.words import Status
from lexicon.workbench.search import WordQuery
from lexicon.workbench.uploads.tables import MAX_BYTES, MAX_ROWS, TOO_LARGE

EXPLAINED_STATUSES = [
    ("", _("Choose…")),
    (Status.FAMILIAR, _("familiar: puzzles ask for it")),
    (Status.VALID, _("valid: scores, but is rare")),
    (Status.SENSITIVE, _("sensitive: scores, but is never asked for")),
    (Status.QUIET, _("quiet: scores, but is never shown")),
    (Status.REMOVED, _("removed: not a word")),
    (Status.BLOCKED, _("blocked: a slur, with no appeal")),
]
ENCODINGS = [
    ("", _("Work it out from the file")),
    ("utf-8", "UTF-8"),
    ("cp1252", _("Windows (Western)")),
    ("mac_roman", _("Macintosh (Mac Roman)")),
    ("cp850", _("MS-DOS (code page 850)")),
    ("utf-16-le", _("UTF-16, little-endian")),
    ("utf-16-be", _("UTF-16, big-endian")),
]


class SearchForm(forms.Form):
    # Of the words that were typed with accents.
    spellings: dict[str, str] = {}

    q = forms.CharField(label=_("Word, prefix or pattern"), required=False, max_length=500)
    status = forms.ChoiceField(
        label=pgettext_lazy("of a word", "Status"),
        choices=[("", pgettext_lazy("word status", "any")), *STATUS_CHOICES],
        required=False,
    )
    shortest = forms.IntegerField(label=_("Length from"), required=False, min_value=1)
    longest = forms.IntegerField(label=_("Length to"), required=False, min_value=1)
    rarest = forms.FloatField(label=_("Frequency from"), required=False, min_value=0)
    commonest = forms.FloatField(label=_("Frequency to"), required=False, min_value=0)
    order = forms.ChoiceField(
        label=pgettext_lazy("of a list", "Order"),
        choices=[("", _("a to z")), ("frequency", _("commonest first"))],
        required=False,
    )

    def clean_q(self) -> str:
        language = site_language()
        typed = self.cleaned_data["q"].replace(",", " ")
        terms = language.fold(typed).split()
        for term in terms:
            if term.strip(language.alphabet + "*?"):
                raise forms.ValidationError(
                    _("“%(text)s” may hold only letters, ? and *.") % {"text": term}
                )
            if len(term) > LONGEST_WORD:
                raise forms.ValidationError(
                    _("No word is longer than %(most)s letters.") % {"most": LONGEST_WORD}
                )
        if len(terms) > 1 and not all(map(language.is_word, terms)):
            raise forms.ValidationError(_("Search for one pattern at a time."))
        self.spellings = language.spellings_of(typed.split())
        return " ".join(terms)

    def search(self) -> WordQuery:
        data = self.cleaned_data
        return WordQuery(
            text=data["q"],
            status=Status(data["status"]) if data["status"] else None,
            shortest=data["shortest"],
            longest=data["longest"],
            rarest=data["rarest"],
            commonest=data["commonest"],
            commonest_first=data["order"] == "frequency",
        )


class DecisionForm(forms.Form):
    status = forms.TypedChoiceField(
        label=_("New status"), choices=EXPLAINED_STATUSES, coerce=Status
    )
    reason = forms.CharField(
        label=_("Reason, which players who appealed will read"), max_length=LONGEST_REASON
    )

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        # The search form on the same page has a status too.
        self.auto_id = "decision_%s"


class SearchDecisionForm(DecisionForm):
    """For the pages that can show a blocked word."""

    overrule = forms.BooleanField(label=_("Overrule protected words"), required=False)


class EncodingForm(forms.Form):
    encoding = forms.ChoiceField(
        label=_("Encoding"),
        choices=ENCODINGS,
        required=False,
        help_text=_("Change it if accented letters come out wrong."),
    )


class ReadingForm(EncodingForm):
    """How to read a file that has been uploaded. Its columns are ticked beside this."""

    headings = forms.NullBooleanField()


class ImportForm(EncodingForm, DecisionForm):
    file = forms.FileField(
        label=_("File"),
        help_text=interpolate_lazy(
            _("Text, CSV or Excel (.xlsx), up to 20 MB and %(most)s rows."), most=MAX_ROWS
        ),
    )
    overrule = forms.BooleanField(
        label=_("Overrule protected words"),
        required=False,
        help_text=_(
            "Without this, blocked words stay blocked, quiet words stay out of sight, "
            "sensitive words stay sensitive, and familiar words do not drop to valid."
        ),
    )
    field_order = ["file", "status", "reason", "overrule", "encoding"]

    def clean_file(self) -> UploadedFile:
        file: UploadedFile = self.cleaned_data["file"]
        if (file.size or 0) > MAX_BYTES:
            raise forms.ValidationError(TOO_LARGE)
        return file


class ExportForm(forms.Form):
    status = forms.TypedChoiceField(
        label=pgettext_lazy("of a word", "Status"), choices=STATUS_CHOICES, coerce=Status
    )
    format = forms.ChoiceField(
        label=_("Format"),
        choices=[("txt", _("one word a line")), ("csv", _("CSV, with frequencies and decisions"))],
    )


class SenseForm(forms.Form):
    part_of_speech = forms.ChoiceField(
        label=_("Part of speech"),
        choices=[(part, pgettext_lazy("part of speech", part)) for part in PARTS_OF_SPEECH],
    )
    text = forms.CharField(
        label=_("Definition, which players read"), max_length=MAX_DEFINITION_LENGTH
    )

    def clean_text(self) -> str:
        text = " ".join(self.cleaned_data["text"].split())
        if screened(text, current_lexicon()) != text:
            raise forms.ValidationError(
                _("This holds a blocked word, so players would not see it.")
            )
        return text


class ClueForm(SenseForm):
    prefix = "clue"
    text = forms.CharField(label=_("A better clue"), max_length=SHORT_CLUE)

    def __init__(self, data: QueryDict | None, word: str) -> None:
        senses = define(word)
        super().__init__(data, initial={"part_of_speech": senses and senses[0].part_of_speech})
        self.word = word

    def clean_text(self) -> str:
        text = super().clean_text()
        if not LETTERS.search(text):
            raise forms.ValidationError(_("A clue needs some words."))
        blanked = masked(text, family_of(self.word, self.word), current_lexicon().language)
        if blanked != text:
            raise forms.ValidationError(
                _("This gives the word away. Reword it, or leave a blank: “%(clue)s”.")
                % {"clue": blanked}
            )
        return text
