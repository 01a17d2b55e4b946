"""Says in words where a try went wrong."""

import re

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from puzzles.teaching.spelling.differences import DiffSegment, MistakeType

# With more slips than this, a child does better to look at the whole word.
MOST_HINTS = 2
LONGEST_SLIP = 3

ACTIONS = {
    MistakeType.MISSING: gettext_lazy("Add %(wanted)s"),
    MistakeType.EXTRA: gettext_lazy("Take out %(typed)s"),
    MistakeType.SWAPPED: gettext_lazy("Change %(typed)s to %(wanted)s"),
    MistakeType.CAPITAL: gettext_lazy("Use a capital %(wanted)s"),
    MistakeType.ACCENT: gettext_lazy("Check the accent: %(wanted)s"),
    MistakeType.OTHER: gettext_lazy("Change %(typed)s to %(wanted)s"),
}
# Each as one to add, and as one that is there.
MARK_NAMES = {
    "'": (gettext_lazy("an apostrophe"), gettext_lazy("the apostrophe")),
    "-": (gettext_lazy("a hyphen"), gettext_lazy("the hyphen")),
    " ": (gettext_lazy("a space"), gettext_lazy("the space")),
    ".": (gettext_lazy("a full stop"), gettext_lazy("the full stop")),
    ",": (gettext_lazy("a comma"), gettext_lazy("the comma")),
    '"': (gettext_lazy("a speech mark"), gettext_lazy("the speech mark")),
}


def hints_for(parts: list[DiffSegment]) -> list[str]:
    """Each can be followed in only one way. Where that takes many words, there is none."""
    typed, word = "".join(each.typed for each in parts), "".join(each.wanted for each in parts)
    if moved := _moved_mark(typed, word):
        return [moved]
    hints, start = [], 0
    for part in parts:
        if part.slip:
            is_added_too = any(each.slip and each.wanted == part.typed for each in parts)
            hints.append(_hint(part, typed, start, is_added_too))
        start += len(part.typed)
    is_close = typed and all(hints) and len(set(hints)) <= MOST_HINTS
    return list(dict.fromkeys(hints)) if is_close else [_("Look at the word.")]


def _moved_mark(typed: str, word: str) -> str:
    for mark in MARK_NAMES:
        bare = typed.replace(mark, "")
        if typed.count(mark) == word.count(mark) == 1 and bare == word.replace(mark, ""):
            action = _("Put %(mark)s") % {"mark": _named(mark, is_there=True)}
            return _placed(action, bare, word.index(mark), word.index(mark))
    return ""


def _hint(part: DiffSegment, typed: str, start: int, is_added_too: bool) -> str:
    """For the slip that begins at `start` in what was typed. Empty if it is hard to say."""
    assert part.slip
    if part.slip is MistakeType.SMALL:
        return _("Too many capitals.")
    if not all(len(side) <= LONGEST_SLIP and _can_be_named(side) for side in part):
        return ""
    end = start + len(part.typed)
    names = {"typed": _named(part.typed, is_there=True), "wanted": _named(part.wanted)}
    neighbours = {typed[:start][-1:], typed[end : end + 1]}
    letter = part.typed + part.wanted
    if letter.isalpha() and letter in neighbours:
        if part.slip is MistakeType.MISSING and _times(letter, typed) == 1:
            return _("Double the %(wanted)s.") % names
        if part.slip is MistakeType.EXTRA and _times(letter, typed) == 2:
            return _("Take out one %(typed)s.") % names
    action = ACTIONS[part.slip] % names
    if part.typed and _times(part.typed, typed) == 1 and not is_added_too:
        return f"{action}."
    return _placed(action, typed, start, end)


def _placed(action: str, typed: str, start: int, end: int) -> str:
    """Says where, by the fewest letters beside the place that fit no other."""
    if start == 0:
        # Translators: the action is an instruction, such as: Add “k”
        return _("%(action)s at the start.") % {"action": action}
    if end == len(typed):
        return _("%(action)s at the end.") % {"action": action}
    slip = typed[start:end]
    for length in range(1, LONGEST_SLIP + 1):
        left, right = typed[:start][-length:], typed[end:][:length]
        if left.isalnum() and _times(left + slip, typed) == 1:
            return _("%(action)s after %(letters)s.") % {"action": action, "letters": _named(left)}
        if right.isalnum() and _times(slip + right, typed) == 1:
            values = {"action": action, "letters": _named(right)}
            return _("%(action)s before %(letters)s.") % values
    return ""


def _times(letters: str, text: str) -> int:
    """Unlike `str.count`, this finds "ana" twice in "banana"."""
    return len(re.findall(f"(?={re.escape(letters)})", text, re.IGNORECASE))


def spelt_out(text: str) -> str:
    """For a screen reader, which would say a misspelling just as it says the word."""
    return ", ".join(map(_letter_name, text))


def _letter_name(letter: str) -> str:
    if letter.isupper():
        return _("capital %(letter)s") % {"letter": letter}
    return _named(letter) if letter in MARK_NAMES else letter


def _can_be_named(letters: str) -> bool:
    return letters in MARK_NAMES or all(map(str.isalnum, letters))


def _named(letters: str, is_there: bool = False) -> str:
    if letters in MARK_NAMES:
        one_to_add, the_one_there = MARK_NAMES[letters]
        return str(the_one_there if is_there else one_to_add)
    # Translators: one or more letters of a word, in your language's quotation marks.
    return _("“%(letters)s”") % {"letters": " ".join(letters)}
