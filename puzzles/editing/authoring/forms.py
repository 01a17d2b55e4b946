from typing import Any

from django import forms
from django.core.exceptions import ValidationError
from django.utils.translation import gettext, gettext_lazy

from lexicon.live import current_lexicon
from lexicon.names import holds_blocked_word
from puzzles.accounts.forms import BareLabels
from puzzles.accounts.models import Player
from puzzles.accounts.names import clean_name, is_taken
from puzzles.core.registry import games
from puzzles.editing.authoring.models import AuthoredPuzzle, Entry
from puzzles.editing.authoring.pasted import Omission, omissions
from puzzles.kit import CannotMake, Game, split_words
from puzzles.kit.making import MAX_WORDS_PASTED

MAX_PASTED_CHARACTERS = 4000
MAX_PLAYERS = 500
UNCORRECTED = {"autocapitalize": "none", "autocomplete": "off"}


def makeable_games() -> list[Game[Any]]:
    return [game for game in games().values() if game.maker]


class ShownTextField(forms.CharField):
    """Text that other people will read, which is checked as a name is."""

    def clean(self, value: Any) -> str:
        text = super().clean(value)
        try:
            return str(text and clean_name(text))
        except ValidationError as error:
            if error.code == "blank":
                raise ValidationError(gettext("Use at least one letter or digit.")) from None
            raise ValidationError(gettext("This holds a word that isn’t allowed here.")) from None


class WordsField(forms.CharField):
    def clean(self, value: Any) -> list[str]:
        text = super().clean(value)
        words = split_words(text)
        if text and not words:
            raise ValidationError(gettext("There are no words in this."))
        if len(words) > MAX_WORDS_PASTED:
            message = gettext("That is %(count)d words. Paste no more than %(most)d.")
            raise ValidationError(message % {"count": len(words), "most": MAX_WORDS_PASTED})
        lexicon = current_lexicon()
        # It is named by its place, since no page prints such a word.
        message = gettext("Word %(place)d, beginning with %(letter)s, isn’t allowed on this site.")
        if refused := [
            message % {"place": place, "letter": word[0].upper()}
            for place, word in enumerate(words, 1)
            if lexicon.is_censored(lexicon.language.fold(word)) or holds_blocked_word(word, lexicon)
        ]:
            raise ValidationError(refused)
        return words


class WordsForm(BareLabels, forms.Form):
    words = WordsField(
        label=gettext_lazy("Your words"),
        help_text=gettext_lazy("Paste a list, or type them with spaces or commas. Names are fine."),
        max_length=MAX_PASTED_CHARACTERS,
        error_messages={"required": gettext_lazy("Paste or type some words.")},
        widget=forms.Textarea(UNCORRECTED | {"rows": 5}),
    )
    final = WordsField(
        label=gettext_lazy("Final word"),
        help_text=gettext_lazy("Optional. The other words earn its letters."),
        max_length=40,
        required=False,
        widget=forms.TextInput(UNCORRECTED),
    )

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.omissions: list[Omission] = []
        # A browser would cut a long paste short without saying so.
        del self.fields["words"].widget.attrs["maxlength"]

    def clean_final(self) -> str:
        words: list[str] = self.cleaned_data["final"]
        if len(words) > 1:
            raise ValidationError(gettext("Give one final word, or none."))
        return "".join(words)

    def refuse(self, error: Exception) -> None:
        if isinstance(error, CannotMake):
            typed = [*self.cleaned_data["words"], self.cleaned_data["final"]]
            self.omissions = omissions(error.left_out, typed, current_lexicon())
        self.add_error(None, str(error))


class NewPuzzleForm(WordsForm):
    game = forms.TypedChoiceField(
        choices=lambda: [(game.slug, game.title) for game in makeable_games()],
        coerce=lambda slug: games()[slug],
        error_messages={"required": gettext_lazy("Choose a game.")},
    )
    title = ShownTextField(
        label=gettext_lazy("Title"),
        help_text=gettext_lazy("Optional. Players see it."),
        max_length=AuthoredPuzzle._meta.get_field("title").max_length,
        required=False,
    )

    def clean(self) -> None:
        """The field is hidden under a game that has no use for it."""
        game = self.cleaned_data.get("game")
        if game and not game.maker.takes_final:
            self.errors.pop("final", None)
            self.cleaned_data["final"] = ""


class TextForm(BareLabels, forms.ModelForm[AuthoredPuzzle]):
    class Meta:
        model = AuthoredPuzzle
        fields = ["title", "byline", "note"]
        field_classes = dict.fromkeys(fields, ShownTextField)
        widgets = {"note": forms.Textarea({"rows": 3})}
        labels = {
            "title": gettext_lazy("Title"),
            "byline": gettext_lazy("Byline"),
            "note": gettext_lazy("Note to players"),
        }
        help_texts = {"byline": gettext_lazy("Who made it, such as “Ms Okafor” or “Class 4”.")}


class EntryForm(BareLabels, forms.Form):
    nickname = ShownTextField(
        label=gettext_lazy("Your nickname"),
        max_length=Entry._meta.get_field("nickname").max_length,
        error_messages={"required": gettext_lazy("Give a nickname.")},
        widget=forms.TextInput({"autocomplete": "nickname"}),
    )

    def __init__(
        self, *args: Any, authored: AuthoredPuzzle, player: Player | None, **kwargs: Any
    ) -> None:
        super().__init__(*args, **kwargs)
        self.others = authored.entries.exclude(player=player) if player else authored.entries.all()

    def clean_nickname(self) -> str:
        nickname: str = self.cleaned_data["nickname"]
        taken = list(self.others.values_list("nickname", flat=True))
        if len(taken) >= MAX_PLAYERS:
            raise ValidationError(gettext("This puzzle is full. Ask its author to share a copy."))
        if is_taken(nickname, taken):
            raise ValidationError(gettext("Someone has that nickname here. Add a letter or two."))
        return nickname
