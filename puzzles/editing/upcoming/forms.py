"""The forms of a day's page. Each that changes the board gives a draft, or says what is wrong."""

import re
from datetime import date, timedelta
from typing import Any

from django import forms
from django.contrib.auth.models import User
from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from lexicon.lines import runs
from lexicon.live import current_lexicon
from lexicon.names import offending_word
from lexicon.words import Status
from puzzles.core.dealing import HIGHEST_NUMBER, practice_puzzle
from puzzles.core.links import read_code
from puzzles.core.models import Puzzle
from puzzles.core.registry import Series, all_games
from puzzles.editing.authoring.models import AuthoredPuzzle
from puzzles.editing.authoring.views.access import served
from puzzles.editing.upcoming import drafts
from puzzles.editing.upcoming.dailies import PLANNING_HORIZON, dailies_for
from puzzles.editing.upcoming.previews import DailyPreview, is_censored_for_family
from puzzles.kit import BadBoard
from puzzles.progress.solver.forms import read_fields, text_field
from puzzles.web.formats import date_as

LONGEST_LINK = 300
LONGEST_NOTE = 240
# How far from a day the others are that it can be swapped with.
SWAP_WITHIN = timedelta(days=14)
PRACTICE_LINK = re.compile(r"(?:^|/)(?P<slug>[a-z]+)/(?P<mode>[a-z]+)/(?P<number>[0-9]+)(?:/|$)")
KEY_LINK = re.compile(r"/play/([0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12})")


class WeekForm(forms.Form):
    week = forms.DateField()


class LettersForm(forms.Form):
    """The fields that a game describes in its `letter_fields`."""

    def __init__(self, data: Any = None, *, series: Series) -> None:
        super().__init__(data)
        self.series = series
        self.fields.update({field.name: text_field(field) for field in series.game.letter_fields})

    def clean(self) -> None:
        game, lexicon = self.series.game, current_lexicon()
        typed = read_fields(self, game.letter_fields)
        if self.errors:
            return
        try:
            self.board = game.from_letters(self.series.mode, lexicon, **typed)
        except BadBoard as error:
            raise ValidationError(str(error)) from None
        for run in runs(game.lines(self.board)):
            if lexicon.status(run) is Status.BLOCKED:
                raise ValidationError(_("Those letters spell a blocked word in a straight line."))
            if is_censored_for_family(run, lexicon):
                message = _("Those letters spell %(word)s in a straight line, which is sensitive.")
                raise ValidationError(message % {"word": run.upper()})


class LinkForm(forms.Form):
    link = forms.CharField(
        label=gettext_lazy("Link, number or code"),
        help_text=gettext_lazy(
            "The puzzle’s own link closes until its day is over. "
            "Accounts that have played it are not ranked."
        ),
        max_length=LONGEST_LINK,
    )

    def __init__(self, data: Any = None, *, series: Series) -> None:
        super().__init__(data)
        self.series = series

    def clean_link(self) -> AuthoredPuzzle | Puzzle:
        """An authored puzzle, or a practice one."""
        link = re.split("[?#]", self.cleaned_data["link"].lstrip("#"))[0].lower()
        if re.fullmatch("[0-9]+", link):
            return self._practice(self.series.game.slug, self.series.mode, int(link))
        if named := PRACTICE_LINK.search(link):
            return self._practice(named["slug"], named["mode"], int(named["number"]))
        if key := KEY_LINK.search(link):
            puzzle = Puzzle.objects.filter(key=key[1]).first()
            if puzzle and puzzle.number is not None:
                return self._practice(puzzle.slug, puzzle.mode, puzzle.number)
        if authored := find_authored(link):
            if (fits := series_of(authored)) != self.series:
                raise self._other_game(fits.title)
            return authored
        if "/daily" in link:
            raise ValidationError(_("That is a daily’s link. To move a daily, swap two days."))
        raise ValidationError(_("No practice puzzle or authored puzzle has that link or code."))

    def _practice(self, slug: str, mode: str, number: int) -> Puzzle:
        game = all_games().get(slug)
        if game is None or mode not in game.modes or number > HIGHEST_NUMBER:
            raise ValidationError(_("No practice puzzle or authored puzzle has that link or code."))
        if game != self.series.game:
            raise self._other_game(game.title)
        if mode != self.series.mode:
            message = _("That puzzle’s mode is %(given)s, but this daily’s is %(needed)s.")
            titles = {"given": game.modes[mode].title, "needed": game.modes[self.series.mode].title}
            raise ValidationError(message % titles)
        return practice_puzzle(game, mode, number)

    def _other_game(self, title: str) -> ValidationError:
        message = _("That is a puzzle of %(given)s, but this daily is of %(needed)s.")
        return ValidationError(message % {"given": title, "needed": self.series.title})


def find_authored(link: str) -> AuthoredPuzzle | None:
    codes = map(read_code, re.split("[/?#]", link))
    return served().filter(code__in=codes).first()


def series_of(authored: AuthoredPuzzle) -> Series:
    mode = authored.puzzle.mode
    return Series(authored.game, mode if mode in authored.game.extra_daily_modes else "")


class NoteForm(forms.Form):
    note = forms.CharField(
        label=gettext_lazy("Note for readers"),
        help_text=gettext_lazy("Shown above the puzzle, and on its printed sheet."),
        max_length=LONGEST_NOTE,
        required=False,
        widget=forms.Textarea({"rows": 3}),
    )

    def clean_note(self) -> str:
        note = " ".join(self.cleaned_data["note"].split())
        if word := offending_word(note, current_lexicon()):
            raise ValidationError(_("“%(word)s” is not allowed on this site.") % {"word": word})
        return note


class SwapForm(forms.Form):
    other = forms.CharField(
        label=gettext_lazy("Swap with"),
        help_text=gettext_lazy(
            "Each note goes with its puzzle. You will see both, and be ranked in neither."
        ),
        widget=forms.Select,
    )

    def __init__(
        self, data: Any = None, *, series: Series, day: date, editor: User, today: date
    ) -> None:
        super().__init__(data)
        first, last = (
            max(today, day - SWAP_WITHIN),
            min(today + PLANNING_HORIZON, day + SWAP_WITHIN),
        )
        dates = (first + timedelta(days=n) for n in range((last - first).days + 1))
        dailies = dailies_for(editor).filter(**series.lookup, date__range=(first, last))
        stored = {daily.date: daily for daily in dailies}
        self.offered = {str(each): (each, stored.get(each)) for each in dates if each != day}
        self.fields["other"].widget.choices = [("", _("Choose a day"))] + [
            (f"{each} {daily.key if daily else ''}".strip(), _day_label(each, daily))
            for each, daily in self.offered.values()
            if not (daily and daily.is_started)
        ]

    def clean_other(self) -> date:
        """Each choice also names the daily that the day had, so that a stale page is noticed."""
        text, _space, key = self.cleaned_data["other"].partition(" ")
        if text not in self.offered:
            raise ValidationError(_("Choose a day from the list."))
        day, daily = self.offered[text]
        if daily and str(daily.key) != key and (key or daily.is_chosen):
            message = _("The daily for %(date)s has changed since this page was opened.")
            raise ValidationError(message % {"date": date_as(day, "weekday")})
        self.other_daily = daily
        return day


def _day_label(day: date, daily: Any) -> str:
    parts = [date_as(day, "weekday")]
    if daily and daily.is_seen:
        preview = DailyPreview(daily, day, [])
        parts += [preview.label, preview.name]
    return " · ".join(filter(None, parts))


class CountedWordsForm(forms.Form):
    """The words that are to count. Its template draws the boxes."""

    def __init__(self, data: Any, *, preview: DailyPreview) -> None:
        super().__init__(data)
        self.preview = preview

    def clean(self) -> None:
        daily, words = self.preview.puzzle, self.preview.words_to_tick
        game = daily.game
        ticked = {*self.data.getlist("words"), *daily.own_words}  # type: ignore[attr-defined]
        # A page with no boxes sends no words, just as one with every box unticked does.
        has_boxes = game.can_untick and "has_ticks" in self.data
        self.changed = [w for w in words if has_boxes and w.is_ticked != (w.played in ticked)]
        if not self.changed:
            return
        self.draft = drafts.unticked_draft(daily, {word.played for word in words} - ticked)
        if not game.counted_words(self.draft.board, daily.lexicon):
            raise ValidationError(_("Leave at least one word ticked."))
        if (featured := game.featured(daily.board)) and not game.featured(self.draft.board):
            message = _("The puzzle is built round %(words)s. Keep that, or choose another puzzle.")
            raise ValidationError(message % {"words": ", ".join(featured).upper()})


class AuthoredForm(forms.Form):
    """For a date that may be months off, and has no daily yet."""

    link = forms.CharField(label=gettext_lazy("The puzzle’s link or code"), max_length=LONGEST_LINK)
    day = forms.DateField(
        label=gettext_lazy("Date"), widget=forms.DateInput({"type": "date"}, format="%Y-%m-%d")
    )

    def __init__(self, *args: Any, today: date, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.today = today
        self.fields["day"].widget.attrs |= {"min": str(today), "max": str(today + PLANNING_HORIZON)}

    def clean_link(self) -> AuthoredPuzzle:
        if authored := find_authored(self.cleaned_data["link"]):
            return authored
        raise ValidationError(_("No authored puzzle has that link."))

    def clean_day(self) -> date:
        day: date = self.cleaned_data["day"]
        if not self.today <= day <= self.today + PLANNING_HORIZON:
            raise ValidationError(_("Choose a date from today to a year ahead."))
        return day
