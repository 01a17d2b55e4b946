import re
from datetime import date, timedelta
from hashlib import sha256
from typing import Any

from django import forms
from django.core.exceptions import ValidationError
from django.db.models import Min, QuerySet
from django.http import QueryDict
from django.utils import timezone
from django.utils.text import Truncator
from django.utils.translation import gettext, gettext_lazy

from lexicon.live import current_lexicon
from puzzles.accounts.forms import NoLabelSuffixMixin
from puzzles.editing.authoring.forms import UNCORRECTED
from puzzles.kit.pasting import Ignored
from puzzles.teaching.assignments.assigning import (
    SPELL_IT,
    WEEK,
    Week,
    activity_choices,
    chosen_activities,
    weekly,
)
from puzzles.teaching.assignments.checking import CheckedList, check_list
from puzzles.teaching.assignments.models import LONGEST_TITLE, Assignment, SpellingList
from puzzles.teaching.assignments.reading.files import text_of
from puzzles.teaching.assignments.reading.tables import Layout
from puzzles.teaching.assignments.reading.terms import (
    MAX_LISTS_AT_ONCE,
    PastedLists,
    Unreadable,
    read_term,
    too_much,
)
from puzzles.teaching.assignments.reading.words import ListDraft, read_corrected
from puzzles.teaching.classes.models import Pupil, SchoolClass

# A date further off than this is a slip in its year.
FURTHEST_DATE = timedelta(days=3 * 365)


class DayField(forms.DateField):
    widget = forms.DateInput({"type": "date"}, format="%Y-%m-%d")

    def validate(self, value: date | None) -> None:
        super().validate(value)
        if value and abs(value - timezone.localdate()) > FURTHEST_DATE:
            raise ValidationError(gettext("Check the year: that is over three years from today."))


class HolidaysField(forms.Field):
    """A day in each week that is ticked. The weeks on offer depend on the other fields."""

    widget = forms.MultipleHiddenInput

    def to_python(self, value: list[str] | None) -> list[date]:
        return [DayField().clean(each) for each in value or ()]


class PastedListsForm(NoLabelSuffixMixin, forms.Form):
    """Pasted or uploaded words, how they are read, and the teacher's corrections."""

    text = forms.CharField(
        label=gettext_lazy("Words"),
        help_text=gettext_lazy(
            "One list, or a whole term from a spreadsheet or a document. A sentence can follow its "
            "word, after a dash."
        ),
        required=False,
        # An empty first cell is a tab.
        strip=False,
        widget=forms.Textarea(UNCORRECTED | {"rows": 6}),
    )
    file = forms.FileField(
        label=gettext_lazy("Or choose a file"),
        help_text=gettext_lazy("An .xlsx, .csv or .txt file of up to 200 KB."),
        required=False,
    )
    layout = forms.TypedChoiceField(
        label=gettext_lazy("Read it as"),
        choices=[
            (Layout.AUTO.value, gettext_lazy("Whatever fits best")),
            (Layout.ONE_LIST.value, gettext_lazy("One list")),
            (Layout.EACH_WORD.value, gettext_lazy("Every word on its own")),
            (Layout.PARAGRAPHS.value, gettext_lazy("A list after each heading or empty line")),
            (Layout.COLUMNS.value, gettext_lazy("A list in each column")),
            (Layout.ROWS.value, gettext_lazy("A list in each row")),
            (Layout.WORD_ROWS.value, gettext_lazy("A word in each row: week, word, sentence")),
        ],
        coerce=Layout,
        empty_value=Layout.AUTO,
        required=False,
    )

    def __init__(self, school_class: SchoolClass, *args: Any) -> None:
        super().__init__(*args)
        self.school_class = school_class
        self.lists: list[CheckedList] = []
        self.ignored: list[Ignored] = []
        # Of the text and the layout, so that corrections lapse when either changes.
        self.digest = ""
        # Whether anything was guessed or warned of, that the teacher has not had before her.
        self.needs_checking = False

    def clean(self) -> None:
        if self.errors:
            return
        upload, text = self.cleaned_data["file"], self.cleaned_data["text"]
        try:
            if upload:
                text, hidden = text_of(upload.name, upload.read())
                self.data = self.data.copy()  # type: ignore[attr-defined]
                self.data["text"] = text  # type: ignore[index]
                self.ignored = [Ignored(name, gettext("a hidden sheet")) for name in hidden]
            self._read(text, self.cleaned_data["layout"])
        except Unreadable as error:
            raise ValidationError({"file" if upload else "text": str(error)}) from None
        if not self.lists:
            has_text = upload or text.strip()
            message = (
                gettext("There are no words in this.")
                if has_text
                else gettext("Paste or type some words.")
            )
            self.add_error("text", message)
        elif any(each.errors for each in self.lists):
            self.add_error(None, gettext("Put right what is marked below, and try again."))

    def _read(self, text: str, layout: Layout) -> None:
        assert isinstance(self.data, QueryDict)
        lexicon = current_lexicon()
        term = read_term(text, lexicon, layout)
        self.digest = sha256(repr([layout.value, *text.strip().splitlines()]).encode()).hexdigest()
        self.ignored += term.ignored
        drafts, was_seen = term.lists, self.data.get("read_from") == self.digest
        if was_seen:
            boxes = zip(self.data.getlist("title"), self.data.getlist("words"), strict=False)
            drafts = PastedLists.of([read_corrected(title, words) for title, words in boxes]).lists
        if len(drafts) > MAX_LISTS_AT_ONCE:
            raise too_much()
        is_bare = len(drafts) == 1 and _is_bare(drafts[0], text)
        first = (
            self.school_class.lists.filter(replaced_by=None, is_extra_practice=False).count() + 1
        )
        for number, draft in enumerate(drafts, first):
            title = draft.title or gettext("List %(number)s") % {"number": number}
            draft.title = title if was_seen else Truncator(title).chars(LONGEST_TITLE)
        self.lists = [check_list(draft, lexicon) for draft in drafts]
        has_doubts = not is_bare or self.ignored or any(each.warnings for each in self.lists)
        self.needs_checking = bool(has_doubts) and not was_seen


def _is_bare(draft: ListDraft, text: str) -> bool:
    """Whether the text is its words and nothing else. Spaces alone may cut `ice cream`."""
    items = [item.strip() for item in re.split(r"[,;\n]", text) if item.strip()]
    return list(draft.words) == items


class AssignmentForm(NoLabelSuffixMixin, forms.Form):
    activities = forms.MultipleChoiceField(
        label=gettext_lazy("Activities"),
        choices=activity_choices,
        error_messages={"required": gettext_lazy("Tick at least one activity.")},
        widget=forms.CheckboxSelectMultiple,
    )
    opens_on = DayField(label=gettext_lazy("Opens on"))
    due_on = DayField(label=gettext_lazy("Due on"))
    pupils = forms.MultipleChoiceField(
        label=gettext_lazy("Only these pupils"),
        help_text=gettext_lazy(
            "With none ticked it is for everyone, even a pupil who joins later."
        ),
        required=False,
        widget=forms.CheckboxSelectMultiple,
    )

    def __init__(self, school_class: SchoolClass, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.school_class, self.register = school_class, school_class.pupils_by_name()
        field = self.fields["pupils"]
        assert isinstance(field, forms.ChoiceField)
        field.choices = [(pupil.pk, pupil.name) for pupil in self.register]

    def clean_pupils(self) -> list[Pupil] | None:
        return [
            each for each in self.register if str(each.pk) in self.cleaned_data["pupils"]
        ] or None

    def clean(self) -> None:
        opens_on, due_on = map(self.cleaned_data.get, ("opens_on", "due_on"))
        if opens_on and due_on and due_on < opens_on:
            self.add_error("due_on", gettext("It can’t be due before it opens."))


class NewAssignmentForm(AssignmentForm):
    """Of several lists, the first gets these dates, and the rest follow a week apart."""

    holidays = HolidaysField(required=False)

    def __init__(self, school_class: SchoolClass, *args: Any) -> None:
        super().__init__(school_class, *args)
        today = school_class.today
        last = (
            Assignment.objects.for_class(school_class)
            .filter(whole_class=True, spelling_list__is_extra_practice=False)
            .order_by("pk")
            .last()
        )
        activities = chosen_activities(last) if last else SPELL_IT
        self.initial = {"opens_on": today, "due_on": today + WEEK, "activities": activities}

    def clean_due_on(self) -> date:
        due_on: date = self.cleaned_data["due_on"]
        if due_on < self.school_class.today:
            raise ValidationError(gettext("That day has passed."))
        return due_on

    def weeks(self, count: int) -> list[Week]:
        """Empty while a date is at fault."""
        if self.errors.keys() & {"opens_on", "due_on", "holidays"}:
            return []
        data = self.cleaned_data if self.is_bound else self.initial
        holidays = data.get("holidays", ()) if count > 1 else ()
        return weekly(data["opens_on"], data["due_on"], count, holidays)


class EditAssignmentForm(AssignmentForm):
    moves_later = forms.BooleanField(
        label=gettext_lazy("Move the later assignments by as many days as the opening date"),
        required=False,
    )

    def __init__(self, assignment: Assignment, *args: Any) -> None:
        initial = {
            "activities": chosen_activities(assignment),
            "opens_on": assignment.opens_on,
            "due_on": assignment.due_on,
            "pupils": [pupil.pk for pupil in assignment.pupils.all()],
        }
        super().__init__(assignment.spelling_list.school_class, *args, initial=initial)
        chosen = set(assignment.pupils.all())
        self.is_for_nobody = not assignment.whole_class and chosen.isdisjoint(self.register)
        if self.is_for_nobody:
            self.fields["pupils"].help_text = gettext(
                "The pupils that it was for have left the class. With none ticked it is for nobody."
            )

    def clean_pupils(self) -> list[Pupil] | None:
        return super().clean_pupils() or ([] if self.is_for_nobody else None)


class ListForm(NoLabelSuffixMixin, forms.Form):
    title = forms.CharField(label=gettext_lazy("Title"), max_length=LONGEST_TITLE)
    words = forms.CharField(
        label=gettext_lazy("Words"),
        help_text=gettext_lazy("One word on each line. A sentence can follow it, after a dash."),
        error_messages={"required": gettext_lazy("Paste or type some words.")},
        widget=forms.Textarea(UNCORRECTED | {"rows": 12}),
    )

    def clean(self) -> None:
        if self.errors:
            return
        draft = read_corrected(self.cleaned_data["title"], self.cleaned_data["words"])
        self.checked = check_list(draft, current_lexicon())
        if not draft.words:
            self.add_error("words", gettext("There are no words in this."))
        for error in self.checked.errors:
            self.add_error("words", error)


class CopyForm(NoLabelSuffixMixin, forms.Form):
    target = forms.ModelChoiceField(
        SchoolClass.objects.none(), label=gettext_lazy("Copy to"), empty_label=None
    )
    first = DayField(
        label=gettext_lazy("The first assignment opens on"),
        help_text=gettext_lazy("The others keep their distance from it, holidays included."),
    )
    lists = forms.MultipleChoiceField(
        label=gettext_lazy("Lists"),
        help_text=gettext_lazy("A list that was only for some pupils is copied unassigned."),
        error_messages={"required": gettext_lazy("Tick at least one list.")},
        widget=forms.CheckboxSelectMultiple,
    )

    def __init__(
        self, school_class: SchoolClass, targets: QuerySet[SchoolClass], *args: Any
    ) -> None:
        super().__init__(*args)
        today, assignments = school_class.today, Assignment.objects.for_class(school_class)
        old = assignments.old_individual_practice(today)
        self.own = school_class.lists.filter(replaced_by=None).exclude(assignments__in=old)
        target, lists = self.fields["target"], self.fields["lists"]
        assert isinstance(target, forms.ModelChoiceField)
        assert isinstance(lists, forms.ChoiceField)
        target.queryset, lists.choices = targets, list(self.own.values_list("pk", "title"))
        for_all = assignments.filter(whole_class=True, spelling_list__is_extra_practice=False)
        earliest = for_all.aggregate(day=Min("opens_on"))["day"] or today
        personal = assignments.exclude(spelling_list__in=for_all.values("spelling_list"))
        ticked = self.own.filter(is_extra_practice=False).exclude(
            pk__in=personal.values("spelling_list")
        )
        self.initial = {
            # The same day of the week.
            "first": max(earliest, today + (earliest - today) % WEEK),
            "lists": [each.pk for each in ticked],
        }

    def clean_lists(self) -> list[SpellingList]:
        return list(self.own.filter(pk__in=self.cleaned_data["lists"]).prefetch_related("words"))
