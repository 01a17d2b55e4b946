from django import forms

from puzzles.accounts.models import Player
from puzzles.accounts.visitors import zone_names


def zone_choices() -> list[tuple[str, str]]:
    zones = [(name, name.replace("_", " ")) for name in sorted(zone_names())]
    return [("", "Follow this browser"), *zones]


class PreferencesForm(forms.ModelForm[Player]):
    time_zone = forms.ChoiceField(
        choices=zone_choices, required=False, help_text="New dailies arrive at midnight here."
    )

    class Meta:
        model = Player
        fields = ["time_zone", "plays_overtime"]
        labels = {"plays_overtime": "Play on after the clock"}
        help_texts = {
            "plays_overtime": "Your timed score stands, and the answers wait until you finish."
        }
