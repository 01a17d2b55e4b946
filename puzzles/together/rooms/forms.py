from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from puzzles.accounts.forms import NoLabelSuffixMixin
from puzzles.core.registry import games
from puzzles.screening.names import clean_name

LONGEST_NICKNAME = 24


class JoinForm(NoLabelSuffixMixin, forms.Form):
    nickname = forms.CharField(
        label=_("Your nickname"),
        max_length=LONGEST_NICKNAME,
        widget=forms.TextInput({"autocomplete": "nickname", "enterkeyhint": "go"}),
    )

    def clean_nickname(self) -> str:
        name: str = self.cleaned_data["nickname"]
        return name and clean_name(name)


class NewRoomForm(JoinForm):
    game = forms.ChoiceField(choices=lambda: [(slug, slug) for slug in games()], required=False)

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["nickname"].required = False
        self.fields["nickname"].help_text = _("Leave it empty if you only present.")
