"""Shows an author how her list was read, and takes her corrections."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from hashlib import sha256
from itertools import zip_longest
from typing import NamedTuple, Self

from django.http import QueryDict
from django.utils.translation import gettext

from lexicon.index import Lexicon
from lexicon.names import offending_word
from puzzles.core.clues import word_against_clue
from puzzles.kit.list_entries import WORD, ListEntry
from puzzles.kit.list_lines import one_line
from puzzles.kit.making import is_barred, is_sensitive
from puzzles.kit.pasting import ListReading, WordList, read_list, split_words


class PreviewRow(NamedTuple):
    entry: ListEntry
    is_sensitive: bool
    is_put_back: bool
    # The word for which its clue is left out.
    word_against_clue: str | None

    @property
    def is_respelt(self) -> bool:
        return self.entry.written.lower() != self.entry.played


@dataclass(frozen=True)
class ListPreview:
    text: str
    reading: ListReading
    word_list: WordList
    put_back: frozenset[str]
    lexicon: Lexicon
    # Whether the author has had this reading of this text before her.
    was_seen: bool = False

    @classmethod
    def of(cls, text: str, reading: ListReading, data: QueryDict, lexicon: Lexicon) -> Self:
        """The entries that were posted stand, unless the text or the reading has changed since."""
        word_list = read_list(text, lexicon, reading)
        preview = cls(text, reading, word_list, frozenset(data.getlist("put_back")), lexicon)
        if data.get("read_from") != preview.digest:
            return preview
        posted = zip_longest(data.getlist("entry"), data.getlist("clue"), fillvalue="")
        pairs = [(one_line(written), one_line(clue)) for written, clue in posted]
        return preview.with_entries([pair for pair in pairs if WORD.search(pair[0])])

    def with_entries(self, pairs: Sequence[tuple[str, str]]) -> Self:
        language = self.lexicon.language
        entries = tuple(ListEntry.of(written, language, clue) for written, clue in pairs)
        return replace(self, word_list=replace(self.word_list, entries=entries), was_seen=True)

    @property
    def digest(self) -> str:
        return sha256(
            repr([self.reading.value, *self.text.strip().splitlines()]).encode()
        ).hexdigest()

    @property
    def needs_checking(self) -> bool:
        """Whether to show it before making anything. A bare list of words leaves no doubt."""
        written = [entry.written for entry in self.word_list.entries]
        is_bare = written == split_words(self.text) and not self.has_clues
        return bool(self.refusals) or not (self.was_seen or is_bare)

    @property
    def rows(self) -> list[PreviewRow]:
        return [
            PreviewRow(
                entry,
                is_sensitive(entry.written, self.lexicon),
                entry.played in self.put_back,
                word_against_clue(entry.clue, self.put_back, self.lexicon),
            )
            for entry in self.word_list.entries
            if not is_barred(entry.written, self.lexicon)
        ]

    @property
    def refusals(self) -> list[str]:
        """Each is named by its place, since no page prints such a word."""
        message = gettext(
            "Word %(place)d, beginning with %(letter)s, isn’t allowed on this site, "
            "so it is left out."
        )
        return [
            message % {"place": place, "letter": entry.written[0].upper()}
            for place, entry in enumerate(self.word_list.entries, 1)
            if is_barred(entry.written, self.lexicon)
        ]

    @property
    def has_clues(self) -> bool:
        return any(entry.clue for entry in self.word_list.entries)

    @property
    def word_against_title(self) -> str | None:
        return offending_word(self.word_list.title, self.lexicon)


def as_text(pairs: Sequence[tuple[str, str]]) -> str:
    """Words and their clues, as a list to be edited."""
    if not any(clue for _, clue in pairs):
        return ", ".join(word for word, _ in pairs)
    return "\n".join(f"{word} - {clue}" if clue else word for word, clue in pairs)
