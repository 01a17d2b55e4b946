from typing import Any

from django import forms
from django.core.exceptions import ValidationError
from django.http import QueryDict
from django.utils.text import Truncator
from django.utils.translation import gettext, gettext_lazy

from lexicon.live import current_lexicon
from puzzles.accounts.forms import NoLabelSuffixMixin
from puzzles.accounts.models import Player
from puzzles.core.registry import games
from puzzles.editing.authoring.models import AuthoredPuzzle, Entry
from puzzles.editing.authoring.pasted import Omission, omissions
from puzzles.editing.authoring.preview import ListPreview, as_text
from puzzles.kit import CannotMake, Game
from puzzles.kit.list_entries import as_played, split_items
from puzzles.kit.making import MAX_WORDS_PASTED, is_barred
from puzzles.kit.pasting import ListReading, WordList
from puzzles.screening.names import clean_name, clean_sentence, is_taken

MAX_PASTED_CHARACTERS = 4000
MAX_ENTRY_CHARACTERS = 400
MAX_WORDS_PREVIEWED = 250
MAX_TITLE_CHARACTERS = AuthoredPuzzle._meta.get_field("title").max_length or 0
MAX_PLAYERS = 500
UNCORRECTED = {"autocapitalize": "none", "autocomplete": "off"}


def makeable_games() -> list[Game[Any]]:
    return [game for game in games().values() if game.maker]


class ShownTextField(forms.CharField):
    """A title, byline or note, which other people will read."""

    def clean(self, value: Any) -> str:
        text = super().clean(value)
        return str(text and clean_sentence(text))


class PreviewForm(NoLabelSuffixMixin, forms.Form):
    """A pasted list, and what it is read as."""

    takes_title = True

    words = forms.CharField(
        label=gettext_lazy("Your words"),
        help_text=gettext_lazy(
            "Paste or type your list as it is. Headings, numbers and clues are fine."
        ),
        max_length=MAX_PASTED_CHARACTERS,
        error_messages={"required": gettext_lazy("Paste or type some words.")},
        widget=forms.Textarea(UNCORRECTED | {"rows": 5}),
    )
    reading = forms.TypedChoiceField(
        label=gettext_lazy("Read the list as"),
        choices=[
            (ListReading.AUTO.value, gettext_lazy("Whatever fits best")),
            (ListReading.LINES.value, gettext_lazy("Each line or item, as written")),
            (ListReading.WORDS.value, gettext_lazy("Every word on its own")),
            (ListReading.WORD_THEN_CLUE.value, gettext_lazy("A word, then its clue")),
            (ListReading.CLUE_THEN_WORD.value, gettext_lazy("A clue, then its word")),
        ],
        coerce=ListReading,
        empty_value=ListReading.AUTO,
        required=False,
    )

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.preview: ListPreview | None = None
        # A browser would cut a long paste short without saying so.
        del self.fields["words"].widget.attrs["maxlength"]

    def start_from(self, authored: AuthoredPuzzle) -> None:
        """Show a puzzle's entries as they were settled, which a new reading might not give."""
        lexicon = current_lexicon()
        words = [word for word in authored.words if not is_barred(word, lexicon)]
        pairs = [
            (word, authored.clues.get(as_played(word, lexicon.language), "")) for word in words
        ]
        text = as_text(pairs)
        self.initial = {**self.initial, "words": text, "final": authored.final}
        put_back = frozenset(authored.puzzle.put_back_words)
        unread = ListPreview(text, ListReading.AUTO, WordList(()), put_back, lexicon)
        self.preview = unread.with_entries(pairs)

    def clean(self) -> None:
        if not self.cleaned_data.keys() >= {"words", "reading"}:
            return
        text, reading = self.cleaned_data["words"], self.cleaned_data["reading"]
        assert isinstance(self.data, QueryDict)
        self.preview = ListPreview.of(text, reading, self.data, current_lexicon())
        entries = self.preview.word_list.entries
        if not entries:
            self.add_error("words", gettext("There are no words in this."))
        elif len(entries) > MAX_WORDS_PASTED:
            message = gettext("That is %(count)d words. Paste no more than %(most)d.")
            self.add_error("words", message % {"count": len(entries), "most": MAX_WORDS_PASTED})
            # A box for each could be more fields than a form may post.
            self.preview = self.preview if len(entries) <= MAX_WORDS_PREVIEWED else None
        elif any(len(entry.written + entry.clue) > MAX_ENTRY_CHARACTERS for entry in entries):
            message = gettext("An entry and its clue can have up to %(most)d characters.")
            self.add_error("words", message % {"most": MAX_ENTRY_CHARACTERS})


class WordsForm(PreviewForm):
    takes_title = False

    final = forms.CharField(
        label=gettext_lazy("Final word"),
        help_text=gettext_lazy("Optional. The other words earn its letters."),
        max_length=40,
        required=False,
        widget=forms.TextInput(UNCORRECTED),
    )

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.omissions: list[Omission] = []
        self.asks_to_check = False

    def clean_final(self) -> str:
        words = split_items(self.cleaned_data["final"])
        if len(words) > 1:
            raise ValidationError(gettext("Give one final word, or none."))
        if is_barred(final := "".join(words), current_lexicon()):
            raise ValidationError(gettext("This word is not allowed on this site."))
        return final

    def is_ready(self) -> bool:
        """Whether it is valid, and its author has seen anything that was guessed."""
        if not (self.is_valid() and self.preview):
            return False
        self.asks_to_check = self.preview.needs_checking or "preview" in self.data
        return not self.asks_to_check

    def puzzle_fields(self) -> dict[str, Any]:
        """For `editing.create` or `editing.remake`."""
        assert self.preview
        rows = self.preview.rows
        return {
            "words": [row.entry.written for row in rows],
            "clues": {row.entry.played: row.entry.clue for row in reversed(rows) if row.entry.clue},
            "put_back": [row.entry.played for row in rows if row.is_sensitive and row.is_put_back],
            "final": self.cleaned_data["final"],
        }

    def refuse(self, error: Exception) -> None:
        if isinstance(error, CannotMake):
            typed = [*self.puzzle_fields()["words"], self.cleaned_data["final"]]
            self.omissions = omissions(error.left_out, typed, current_lexicon())
        self.add_error(None, str(error))


class NewPuzzleForm(WordsForm):
    takes_title = True

    game = forms.TypedChoiceField(
        choices=lambda: [(game.slug, game.title) for game in makeable_games()],
        coerce=lambda slug: games()[slug],
        error_messages={"required": gettext_lazy("Choose a game.")},
    )
    title = ShownTextField(
        label=gettext_lazy("Title"),
        help_text=gettext_lazy("Optional. Players see it."),
        max_length=MAX_TITLE_CHARACTERS,
        required=False,
    )

    def clean(self) -> None:
        super().clean()
        # The field is hidden under a game that has no use for it.
        game = self.cleaned_data.get("game")
        if game and not game.maker.takes_final:
            self.errors.pop("final", None)
            self.cleaned_data["final"] = ""

    def puzzle_fields(self) -> dict[str, Any]:
        """With no title given, the list's own is used, if it has one."""
        assert self.preview
        heading = "" if self.preview.word_against_title else self.preview.word_list.title
        title = self.cleaned_data["title"] or Truncator(heading).chars(MAX_TITLE_CHARACTERS)
        return super().puzzle_fields() | {"game": self.cleaned_data["game"], "title": title}


class TextForm(NoLabelSuffixMixin, forms.ModelForm[AuthoredPuzzle]):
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


class EntryForm(NoLabelSuffixMixin, forms.Form):
    nickname = forms.CharField(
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
        nickname = clean_name(self.cleaned_data["nickname"])
        taken = list(self.others.values_list("nickname", flat=True))
        if len(taken) >= MAX_PLAYERS:
            raise ValidationError(gettext("This puzzle is full. Ask its author to share a copy."))
        if is_taken(nickname, taken):
            raise ValidationError(gettext("Someone has that nickname here. Add a letter or two."))
        return nickname
