"""Giving a nickname, and showing it to an opponent."""

from django import forms
from django.utils.translation import gettext_lazy

from puzzles.accounts.forms import NoLabelSuffixMixin
from puzzles.accounts.models import Player
from puzzles.accounts.visitors import Visitor
from puzzles.screening.names import clean_name
from puzzles.screening.spoilers import NameFilter
from puzzles.together.duels.models import Nickname


class NicknameForm(NoLabelSuffixMixin, forms.ModelForm[Nickname]):
    name = forms.CharField(
        label=gettext_lazy("Your nickname"),
        help_text=gettext_lazy("Optional, and shown only in your duels."),
        max_length=Nickname._meta.get_field("name").max_length,
        required=False,
        widget=forms.TextInput({"autocomplete": "nickname"}),
    )

    class Meta:
        model = Nickname
        fields = ["name"]

    def clean_name(self) -> str:
        name: str = self.cleaned_data["name"]
        return name and clean_name(name)

    def save_for(self, player: Player) -> None:
        """An empty name takes the nickname away."""
        if name := self.cleaned_data["name"]:
            Nickname.objects.update_or_create(player=player, defaults={"name": name})
        else:
            Nickname.objects.filter(player=player).delete()


def nickname_of(player: Player | None) -> str:
    return str(getattr(player, "nickname", ""))


def form_for(visitor: Visitor) -> NicknameForm | None:
    """For a guest, or an account that brought a nickname from its days as one."""
    name = nickname_of(visitor.player)
    return NicknameForm(initial={"name": name}) if name or not visitor.user else None


def shown_name(player: Player, name_filter: NameFilter) -> str:
    name = nickname_of(player)
    return name_filter.unless_blocked(name) if name else name_filter.player(player)
