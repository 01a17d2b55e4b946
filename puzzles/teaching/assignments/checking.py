"""What a teacher must put right in a list, and what she should know before pupils get it."""

from typing import NamedTuple

from django.utils.text import Truncator
from django.utils.translation import gettext

from lexicon.index import Lexicon
from lexicon.names import offending_word
from puzzles.editing.authoring.pasted import is_well_spelt
from puzzles.kit.list_entries import WORD
from puzzles.kit.making import is_barred, is_sensitive
from puzzles.teaching.assignments.models import (
    LONGEST_SENTENCE,
    LONGEST_TITLE,
    LONGEST_WORD,
    MAX_WORDS,
)
from puzzles.teaching.assignments.reading.words import ListDraft


class CheckedList(NamedTuple):
    draft: ListDraft
    errors: list[str]
    warnings: list[str]


def check_list(draft: ListDraft, lexicon: Lexicon) -> CheckedList:
    if errors := _size_errors(draft):
        return CheckedList(draft, errors, [])
    family = lexicon.for_family
    if word := offending_word(draft.title, lexicon):
        errors.append(gettext("“%(word)s” isn’t allowed in a title.") % {"word": word})
    sensitive, unlisted = [], []
    for place, (word, sentence) in enumerate(draft.words.items(), 1):
        in_sentence = offending_word(sentence, family)
        if is_barred(word, lexicon) or (in_sentence and is_barred(sentence, lexicon)):
            message = gettext("Word %(place)s, or its sentence, isn’t allowed on this site.")
            errors.append(message % {"place": place})
        elif not WORD.search(word):
            errors.append(gettext("“%(word)s” has no letters.") % {"word": word})
        elif is_sensitive(word, family):
            sensitive.append(word)
        elif not is_well_spelt(word, lexicon):
            unlisted.append(word)
        if in_sentence and not errors:
            sensitive.append(in_sentence)

    warnings = []
    if unlisted:
        message = gettext("Check the spelling of: %(words)s (not in the site’s word list).")
        warnings.append(message % {"words": ", ".join(unlisted)})
    if sensitive:
        message = gettext(
            "These can hurt, or have an adult sense: %(words)s. If you keep them, pupils meet them "
            "in Spell it, but in no puzzle."
        )
        warnings.append(message % {"words": ", ".join(dict.fromkeys(sensitive))})
    if _has_stray_capitals(list(draft.words), lexicon):
        warnings.append(
            gettext(
                "Every word has a capital, and Spell it will mark pupils wrong without it. "
                "Keep capitals only where they belong, as in names."
            )
        )
    return CheckedList(draft, errors, warnings)


def _has_stray_capitals(words: list[str], lexicon: Lexicon) -> bool:
    """As a word processor gives each line. The days of the week are no such list."""
    ordinary = sum(lexicon.is_familiar(lexicon.language.fold(word)) for word in words)
    return ordinary > max(1, len(words) / 2) and all(word[0].isupper() for word in words)


def _size_errors(draft: ListDraft) -> list[str]:
    errors = []
    if len(draft.words) > MAX_WORDS:
        message = gettext("This list has %(count)s words. A list can have up to %(most)s.")
        return [message % {"count": len(draft.words), "most": MAX_WORDS}]
    texts = [(draft.title, LONGEST_TITLE)]
    for word, sentence in draft.words.items():
        texts += [(word, LONGEST_WORD), (sentence, LONGEST_SENTENCE)]
    for text, most in texts:
        if len(text) > most:
            message = gettext("“%(start)s” is too long. It can have up to %(most)s characters.")
            errors.append(message % {"start": Truncator(text).chars(30), "most": most})
    return errors
