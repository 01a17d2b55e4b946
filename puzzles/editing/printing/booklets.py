"""Which puzzles a booklet may hold, given that it shows their answers."""

from typing import Any

from django import forms
from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from puzzles.accounts.forms import NoLabelSuffixMixin
from puzzles.accounts.visitors import Visitor
from puzzles.core.access import find_round
from puzzles.core.dealing import HIGHEST_NUMBER
from puzzles.core.kinds import offers_for
from puzzles.core.models import Puzzle
from puzzles.core.registry import games
from puzzles.screening.spoilers import spoiled_puzzle

MAX_PUZZLES = 20
USUAL_COUNT = 5
MIXED = "mixed"


class NumberedForm(NoLabelSuffixMixin, forms.Form):
    """A run of practice puzzles. Only these have numbers, so no daily or duel can be asked for."""

    of = forms.ChoiceField(label=gettext_lazy("Puzzles"))
    count = forms.IntegerField(label=gettext_lazy("How many"), min_value=1, max_value=MAX_PUZZLES)
    first = forms.IntegerField(
        label=gettext_lazy("Starting at no."),
        help_text=gettext_lazy("The same numbers give the same booklet."),
        min_value=0,
        max_value=HIGHEST_NUMBER - MAX_PUZZLES,
    )

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.games = [game for game in games().values() if game.print_folder]
        choices = [(MIXED, _("Each game in turn"))]
        for game in self.games:
            for name, mode in game.modes.items():
                both = _("%(game)s: %(puzzle)s") % {"game": game.title, "puzzle": mode.title}
                choices.append((f"{game}/{name}", both if len(game.modes) > 1 else str(game.title)))
        self.fields["of"].choices = choices  # type: ignore[attr-defined]

    def numbers(self) -> list[tuple[str, str, int]]:
        """The game, mode and number of each puzzle."""
        asked = self.cleaned_data
        slug, _slash, mode = asked["of"].partition("/")
        turns = [(slug, mode)] if mode else [(game.slug, game.daily_mode) for game in self.games]
        return [(*turns[n % len(turns)], asked["first"] + n) for n in range(asked["count"])]


class OwnForm(forms.Form):
    puzzle = forms.MultipleChoiceField(
        widget=forms.CheckboxSelectMultiple,
        error_messages={
            "required": gettext_lazy("Tick at least one puzzle."),
            "invalid_choice": gettext_lazy("One of those puzzles is not yours, or has changed."),
        },
    )

    def __init__(self, visitor: Visitor, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        offers = offers_for(visitor).items()
        self.offers = {key: offer for key, offer in offers if offer.puzzle.game.print_folder}
        self.fields["puzzle"].choices = [  # type: ignore[attr-defined]
            (key, offer.title) for key, offer in self.offers.items()
        ]

    def clean_puzzle(self) -> list[Puzzle]:
        keys = dict.fromkeys(self.cleaned_data["puzzle"])
        if len(keys) > MAX_PUZZLES:
            message = _("A booklet holds up to %(most)s puzzles.")
            raise forms.ValidationError(message % {"most": MAX_PUZZLES})
        return [self.offers[key].puzzle for key in keys]


def would_spoil(puzzle: Puzzle, visitor: Visitor) -> bool:
    """Whether a practice puzzle's answers would help in a round that is open, or a daily."""
    if puzzle.is_kept_for_daily(timezone.now()):
        return True
    round_ = find_round(puzzle, visitor)
    if round_ and not round_.is_over(timezone.now()):
        return True
    return spoiled_puzzle(puzzle.game, puzzle.fingerprint, visitor) is not None
