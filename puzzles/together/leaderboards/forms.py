from django import forms
from django.db import IntegrityError, transaction
from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from lexicon.words import normalise
from puzzles.accounts.forms import NoLabelSuffixMixin
from puzzles.accounts.models import Player
from puzzles.screening.names import clean_name
from puzzles.together.leaderboards.models import Group, Profile


class ProfileForm(NoLabelSuffixMixin, forms.ModelForm[Profile]):
    class Meta:
        model = Profile
        fields = ["name"]
        labels = {"name": gettext_lazy("Public name")}
        help_texts = {
            "name": gettext_lazy("Other players will see this name beside your daily results.")
        }

    def clean_name(self) -> str:
        return clean_name(self.cleaned_data["name"])

    def save_for(self, player: Player) -> bool:
        """Whether the name was free. Only the database can say, as two may ask at once."""
        name = self.cleaned_data["name"]
        if Profile.objects.filter(player=player, name=name).exists():
            return True
        fields = {"name": name, "folded_name": normalise(name), "named_at": timezone.now()}
        try:
            with transaction.atomic():
                Profile.objects.update_or_create(player=player, defaults=fields)
        except IntegrityError:
            self.add_error("name", _("Someone else has that name."))
            return False
        return True


class GroupForm(NoLabelSuffixMixin, forms.ModelForm[Group]):
    class Meta:
        model = Group
        fields = ["name"]
        labels = {"name": gettext_lazy("Group name")}

    def clean_name(self) -> str:
        return clean_name(self.cleaned_data["name"])
