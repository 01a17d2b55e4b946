from typing import Any

from django import forms
from django.contrib.auth.models import User
from django.db import transaction
from django.db.models import QuerySet
from django.http import QueryDict
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from puzzles.accounts.forms import NoLabelSuffixMixin, zone_choices
from puzzles.accounts.models import Player
from puzzles.accounts.usernames import fold, users_meant_by
from puzzles.teaching.classes.models import LONGEST_NAME, Pupil, SchoolClass
from puzzles.teaching.classes.registers import (
    RegisterPreview,
    names_by_line,
    printable,
    read_register,
)
from puzzles.teaching.classes.roster import check_size

LONGEST_REGISTER = 50_000
AS_TYPED = {"autocomplete": "off", "autocorrect": "off", "spellcheck": "false"}


class NameField(forms.CharField):
    def to_python(self, value: Any) -> str:
        return printable(super().to_python(value) or "")


class RegisterForm(NoLabelSuffixMixin, forms.Form):
    """A plain list is taken at once. Any other has a `preview`, which sends back `names`."""

    register = forms.CharField(
        label=gettext_lazy("Pupils’ names"),
        help_text=gettext_lazy(
            "One to a line, or paste your register from a spreadsheet. First names are enough."
        ),
        max_length=LONGEST_REGISTER,
        strip=False,
        widget=forms.Textarea({"rows": 8, **AS_TYPED}),
    )

    def __init__(self, data: QueryDict | None, present: list[Pupil] | None = None) -> None:
        super().__init__(data)
        self.present = [pupil.name for pupil in present or []]
        self.preview: RegisterPreview | None = None
        # None until the teacher has nothing left to check.
        self.names: list[str] | None = None

    def clean(self) -> None:
        if "register" not in self.cleaned_data:
            return
        register = read_register(self.cleaned_data["register"])
        asked = self.data.get("reading")
        reading = next((n for n in range(len(register.readings)) if str(n) == asked), 0)
        preview = register.preview(reading, self.present)
        has_doubts = preview.repeated_names or preview.already_in

        if "names" in self.data and asked is None:
            self.preview = preview._replace(names=names_by_line(self.data["names"]))
            self.names = self._checked(self.preview.names)
        elif (register.is_plain and not has_doubts) or not register.readings[reading]:
            self.names = self._checked(preview.names)
        else:
            check_size(len(min(register.readings, key=len)))
            self.preview = preview

    def _checked(self, names: list[str]) -> list[str]:
        if not names:
            raise forms.ValidationError(_("Type at least one name."))
        check_size(len(self.present) + len(names))
        if too_long := next((name for name in names if len(name) > LONGEST_NAME), None):
            raise forms.ValidationError(
                _("“%(start)s…” is over %(most)s characters. Put each name on a line of its own.")
                % {"start": too_long[:30], "most": LONGEST_NAME}
            )
        return names


class NewClassForm(RegisterForm):
    name = NameField(label=gettext_lazy("Name of the class"), max_length=60)
    field_order = ["name", "register"]


class ClassForm(NoLabelSuffixMixin, forms.ModelForm[SchoolClass]):
    name = NameField(label=gettext_lazy("Name of the class"), max_length=60)
    time_zone = forms.ChoiceField(
        label=gettext_lazy("Time zone"),
        help_text=gettext_lazy("Work opens and falls due by the date here."),
    )

    class Meta:
        model = SchoolClass
        fields = ["name", "time_zone"]

    def __init__(self, data: QueryDict | None, school_class: SchoolClass) -> None:
        super().__init__(data, instance=school_class)
        field = self.fields["time_zone"]
        assert isinstance(field, forms.ChoiceField)
        # The first is for a player who follows their browser.
        field.choices = zone_choices(school_class.time_zone)[1:]

    @transaction.atomic
    def save(self, commit: bool = True) -> SchoolClass:
        self.instance.save(update_fields=["name", "time_zone"])
        players = Player.objects.filter(pupil__school_class=self.instance)
        players.update(time_zone=self.instance.time_zone)
        return self.instance


class ShareForm(NoLabelSuffixMixin, forms.Form):
    username = forms.CharField(
        label=gettext_lazy("A colleague’s username"),
        help_text=gettext_lazy("They need an account here. They can then do all that you can."),
        max_length=150,
        widget=forms.TextInput({"autocapitalize": "none", **AS_TYPED}),
    )

    def clean_username(self) -> User:
        """Not by email address, or this form would tell anyone who has an account."""
        name = self.cleaned_data["username"]
        for user in users_meant_by(name):
            if user.is_active and fold(user.username) == fold(name):
                return user
        raise forms.ValidationError(
            _("Nobody has that username. Your colleague can see theirs at the top of the menu.")
        )


class PupilForm(NoLabelSuffixMixin, forms.ModelForm[Pupil]):
    name = NameField(
        label=gettext_lazy("Name"), max_length=LONGEST_NAME, widget=forms.TextInput(AS_TYPED)
    )
    large_tiles = forms.BooleanField(
        label=gettext_lazy("Larger, lower-case tiles"),
        help_text=gettext_lazy("On any tablet, for this pupil only. They can change it too."),
        required=False,
    )

    class Meta:
        model = Pupil
        fields = ["name", "sees_words"]
        labels = {"sees_words": gettext_lazy("Show words instead of saying them")}
        help_texts = {
            "sees_words": gettext_lazy(
                "For a pupil who cannot hear them. Each word is shown briefly, then covered."
            )
        }

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.initial["large_tiles"] = self.instance.player.large_tiles


class MoveForm(NoLabelSuffixMixin, forms.Form):
    to = forms.ModelChoiceField(
        SchoolClass.objects.none(),
        label=gettext_lazy("Move to"),
        empty_label=gettext_lazy("Choose a class"),
    )

    def __init__(self, data: QueryDict | None, classes: QuerySet[SchoolClass]) -> None:
        super().__init__(data)
        field = self.fields["to"]
        assert isinstance(field, forms.ModelChoiceField)
        field.queryset = classes
