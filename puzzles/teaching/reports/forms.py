from typing import Any

from django import forms
from django.utils.translation import gettext_lazy

from puzzles.teaching.classes.models import Pupil, SchoolClass
from puzzles.teaching.spelling.models import Try

OUT_OF_DATE = gettext_lazy("The class has changed since that page was opened. Check it again.")


class PracticeForm(forms.Form):
    """It carries the words that the teacher saw, though pupils may have moved on since."""

    word = forms.MultipleChoiceField(
        error_messages={
            "required": gettext_lazy("Tick at least one word."),
            "invalid_choice": OUT_OF_DATE,
        }
    )
    # Left out for the whole class.
    pupil = forms.ModelChoiceField(
        Pupil.objects.none(), required=False, error_messages={"invalid_choice": OUT_OF_DATE}
    )

    def __init__(self, school_class: SchoolClass, *args: Any) -> None:
        super().__init__(*args)
        word, pupil = self.fields["word"], self.fields["pupil"]
        assert isinstance(word, forms.ChoiceField)
        assert isinstance(pupil, forms.ModelChoiceField)
        missed = Try.objects.filter(pupil__school_class=school_class, correct=False)
        word.choices = [(each, each) for each in missed.values_list("word", flat=True).distinct()]
        pupil.queryset = school_class.pupils.all()
