"""Says in words where a try went wrong."""

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from puzzles.teaching.spelling.differences import Part, Slip

# With more slips than this, a child does better to look at the whole word.
MOST_HINTS = 2
LONGEST_SLIP = 3

HINTS = {
    Slip.MISSING: gettext_lazy("Add %(wanted)s after %(before)s."),
    Slip.EXTRA: gettext_lazy("Take out %(typed)s."),
    Slip.SWAPPED: gettext_lazy("Swap %(typed)s round."),
    Slip.CAPITAL: gettext_lazy("Use a capital %(wanted)s."),
    Slip.SMALL: gettext_lazy("Too many capitals."),
    Slip.ACCENT: gettext_lazy("Check the accent: %(wanted)s."),
    Slip.OTHER: gettext_lazy("Change %(typed)s to %(wanted)s."),
}
ADD_FIRST = gettext_lazy("Add %(wanted)s at the start.")
MARK_NAMES = {
    "'": gettext_lazy("an apostrophe"),
    "-": gettext_lazy("a hyphen"),
    " ": gettext_lazy("a space"),
}


def hints_for(parts: list[Part]) -> list[str]:
    hints, before = [], ""
    for part in parts:
        if slip := part.slip:
            if slip is not Slip.SMALL and max(map(len, part)) > LONGEST_SLIP:
                return [_("Look at the word.")]
            hint = ADD_FIRST if slip is Slip.MISSING and not before else HINTS[slip]
            letters = {"typed": part.typed, "wanted": part.wanted, "before": before[-1:]}
            hints.append(hint % {name: _named(each) for name, each in letters.items()})
        before += part.wanted
    is_close = len(hints) <= MOST_HINTS and any(part.typed for part in parts)
    return hints if is_close else [_("Look at the word.")]


def spelt_out(text: str) -> str:
    """For a screen reader, which would say a misspelling just as it says the word."""
    return ", ".join(map(_letter_name, text))


def _letter_name(letter: str) -> str:
    if letter.isupper():
        return _("capital %(letter)s") % {"letter": letter}
    return str(MARK_NAMES.get(letter, letter))


def _named(letters: str) -> str:
    if letters in MARK_NAMES:
        return str(MARK_NAMES[letters])
    # Translators: one or more letters of a word, in your language's quotation marks.
    return _("“%(letters)s”") % {"letters": " ".join(letters)}
