"""Reads one list.

`read_list` knows a heading or an instruction when it sees one. But it reads for tiles, so it drops
the article of `la maison` and the apostrophe of `girls’`. A plain line is therefore read here.
"""

import re
import unicodedata
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field

from django.utils.translation import gettext

from lexicon.index import Lexicon
from puzzles.kit.list_entries import WORD, ItemReader, plain_words
from puzzles.kit.list_layout import CLUE_MARK
from puzzles.kit.list_lines import clean_paste, one_line, without_marker
from puzzles.kit.pasting import Ignored, WordList, read_list
from puzzles.teaching.assignments.reading.headings import KNOWN, is_prose

# A word and its sentence.
WordAndSentence = tuple[str, str]

LONGEST_PHRASE = 5
# `read_list` compares each line with every other.
MOST_LINES_GUESSED = 250
MOST_CHARACTERS_GUESSED = 12_000
_PART = rf"['’]?{WORD.pattern}(?:['’]|(?:\.\w)*\.)?"
_ITEM = re.compile(rf"{_PART}(?: {_PART}){{0,{LONGEST_PHRASE - 1}}}")
_BETWEEN_ITEMS = re.compile(r"[,;\t]| {2,}")
_LAST_AND = re.compile(r"(,(?: [^\s,]+)?) (?:and|et|y) (?=[^\s,]+$)")
_BEFORE_SENTENCE = re.compile(r"\s+[-–—](?:\s+|$)|\t+")


@dataclass
class ListDraft:
    """A list that has not been saved."""

    title: str = ""
    # Each word's sentence, or "".
    words: dict[str, str] = field(default_factory=dict)
    ignored: list[Ignored] = field(default_factory=list)

    def add(self, entries: Iterable[WordAndSentence]) -> None:
        for word, sentence in entries:
            if word in self.words:
                repeat = as_text({word: sentence})
                self.ignored.append(Ignored(repeat, gettext("already in its list")))
            else:
                self.words[word] = sentence

    @property
    def text(self) -> str:
        return as_text(self.words)


def as_text(words: Mapping[str, str]) -> str:
    """For a teacher to correct. `read_corrected` reads it back unchanged."""
    return "\n".join(f"{word} - {clue}" if clue else word for word, clue in words.items())


def read_corrected(title: str, text: str) -> ListDraft:
    """Guesses nothing: a line is a word, a dash and a sentence, or else words between commas."""
    draft = ListDraft(one_line(title))
    for line in text.splitlines():
        words, sentence = [*_BEFORE_SENTENCE.split(line.strip(), maxsplit=1), ""][:2]
        items = map(one_line, re.split("[,;]", words))
        draft.add((item, one_line(sentence)) for item in items if item)
    return draft


def is_item(text: str) -> bool:
    """Whether it is one word or phrase, and nothing else."""
    is_sentence = text[:1].isupper() and text.endswith(".") and " " in text
    return bool(_ITEM.fullmatch(text)) and any(map(str.isalpha, text)) and not is_sentence


def read_one_list(text: str, lexicon: Lexicon) -> ListDraft:
    text = clean_paste(unicodedata.normalize("NFC", text))
    lines = [line for line in map(without_marker, text.splitlines()) if WORD.search(line)]
    if len(lines) == 1 and not re.search(r"[^\w'’ -]| - |  ", lines[0]):
        return read_each_word(lines[0])
    is_short = len(lines) <= MOST_LINES_GUESSED and len(text) <= MOST_CHARACTERS_GUESSED
    guess = read_list(text, lexicon) if is_short else WordList(())
    reasons = {each.text.strip(" :.=-#"): each.reason for each in guess.ignored}
    clues = {entry.clue for entry in guess.entries}
    are_lower_case = 2 * sum(each.written.islower() for each in guess.entries) > len(guess.entries)

    draft, is_plain = ListDraft(), True
    for line in lines:
        entries, bare = _entries_in(line, clues, lexicon), one_line(line).strip(" :.=-#")
        is_dropped = bare in reasons or bare == guess.title
        if entries and (not is_dropped or _must_be_words(entries, are_lower_case, lexicon)):
            draft.add(entries)
        elif bare == guess.title:
            draft.title = bare
        elif is_dropped or not is_short:
            draft.ignored.append(Ignored(line, reasons.get(bare, gettext("a sentence"))))
        else:
            is_plain = False

    reader = ItemReader(lexicon)
    are_runs = 2 * sum(map(reader.is_run_of_words, draft.words)) > len(draft.words)
    # The guess may have made a line into the sentence of the word above it.
    if is_plain and not (is_short and (are_runs or clues.intersection(draft.words))):
        return draft
    as_written = {reader.bare(word): word for word in draft.words}
    guessed = ListDraft(guess.title, ignored=list(guess.ignored))
    guessed.add((as_written.get(e.written, e.written), e.clue) for e in guess.entries)
    found = set(plain_words(" ".join([guessed.text, guess.title, *reasons])))
    for word in draft.words:
        if found.isdisjoint(plain_words(word)):
            guessed.ignored.append(Ignored(word, gettext("not read as a word")))
    return guessed


def read_each_word(text: str) -> ListDraft:
    draft = ListDraft()
    for line in clean_paste(unicodedata.normalize("NFC", text)).splitlines():
        words = re.findall(rf"{WORD.pattern}(?:(?<=s)['’])?", without_marker(line))
        draft.add((word, "") for word in words if not word.isdigit())
    return draft


def _entries_in(line: str, clues: set[str], lexicon: Lexicon) -> list[WordAndSentence]:
    """Empty unless it is plainly a word and its sentence, or words between commas."""
    if mark := CLUE_MARK.search(line):
        word, sentence = one_line(line[: mark.start()]), one_line(line[mark.end() :])
        is_clue = sentence in clues or is_prose(sentence) or _uses(sentence, word)
        return [(word, sentence)] if is_item(word) and sentence and is_clue else []
    items = map(one_line, _BETWEEN_ITEMS.split(_LAST_AND.sub(r"\1,", line)))
    words = [_without_full_stop(item, lexicon) for item in items if item and not item.isdigit()]
    is_plain = all(map(is_item, words)) and not re.search(r"\d[.)] ", line)
    return [(word, "") for word in words] if is_plain and not _is_sentence(line, words) else []


def _is_sentence(line: str, items: list[str]) -> bool:
    """`au fur et à mesure` is a phrase, but `dog, a pet that barks` holds a clue."""
    is_short = len(items) == 2 or (len(items) < LONGEST_PHRASE and not line.islower())
    return is_short and is_prose(line)


def _without_full_stop(item: str, lexicon: Lexicon) -> str:
    """`Mr.` keeps its own."""
    word = item.removesuffix(".")
    is_abbreviation = "." in word or (len(word) <= 4 and word.istitle()) or word == "etc"
    is_word = lexicon.is_familiar(lexicon.language.fold(word)) and len(word) > 3
    return item if is_abbreviation and not is_word else word


def _uses(sentence: str, word: str) -> bool:
    own = " ".join(plain_words(word))
    return " " in sentence and f" {own} " in f" {' '.join(plain_words(sentence))} "


def _must_be_words(entries: list[WordAndSentence], are_lower_case: bool, lexicon: Lexicon) -> bool:
    """`February` and `test` can pass for headings. `Animals`, above lower case, is one."""
    word, sentence = entries[0]
    if sentence:
        return _uses(sentence, word)
    if any(" " in each for each, _ in entries):
        return all(each.islower() and not re.search(r"\d", each) for each, _ in entries)
    folded = " ".join(plain_words(word))
    is_name = folded in KNOWN.calendar | KNOWN.proper_nouns or not lexicon.accepts(folded)
    is_title = word[0].isupper() and (are_lower_case or folded in KNOWN.word_columns)
    return len(entries) > 1 or is_name or not is_title
