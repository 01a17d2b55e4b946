"""The rules that tell a list's entries from its headings, instructions and clues."""

import re
import unicodedata
from collections.abc import Callable, Iterable
from dataclasses import replace
from itertools import pairwise, takewhile

from puzzles.kit.list_conventions import conventions_for
from puzzles.kit.list_entries import (
    LONGEST_PHRASE,
    ItemReader,
    are_forms_of_one_word,
    plain_words,
    split_items,
    without_brackets,
)
from puzzles.kit.list_lines import Line, Role

# What stands between a word and its clue, outside brackets.
CLUE_MARK = re.compile(r"(?:\s+-+\s+|(?<=\w)\.?- |\s*(?:[–—]|--|:|=(?!>))\s*)(?![^(]*\))")
_CONTRACTION = re.compile(r"\w+['’](?:t|s|ll|re|ve|d|m)")
# `because I was late because of the bus.`
_WORD_THEN_SENTENCE = re.compile(r"(\S+(?: [a-zà-ÿ]+)??)[.,]? [\"“«]? ?([A-ZÀ-Ý¿¡].* .*)")
# `ruin (noun) what is left`, `jirafa → La jirafa come.` or `dog, a pet that barks`.
_WORD_THEN_PROSE = re.compile(
    r"([^\s,;(]+(?: ?\([^()]*\))?)(?:(?<=\)) |[,;.] | ?(?:→|[-=]>) ?)(\w.*)"
)
_TIGHT_DASH = re.compile(r"(\S+(?: \S+){0,2}?(?= -)|[A-ZÀ-Ý]\w{3,}) ?-(\w.* .*)")
_LIST_THEN_SENTENCE = re.compile(r"(.*(?:, [^,.:]{1,25}){3})[.!] ([¡A-ZÀ-Ý][^,:]*[ !][^,:]*)")
_WORD_THEN_NOTE = re.compile(r"([^,;(]+? (\([^()]*\)|(?:\w{1,4}\.)+)) ([^\W\d][^(]*(?:; \(.*)?)")
_GRAMMAR = "|".join(conventions_for("").grammar)
# `mezquino, na. adj. Tacaño.`
_FROM_A_DICTIONARY = re.compile(
    rf"([^,;(.]+)(?:, (\w{{1,4}}))??[,.] (?:(?:{_GRAMMAR})\. ?)+ ([^\W\d]{{2}}.*)"
)
_COPULA = "|".join(conventions_for("").copulas)
_WORDS = "|".join(conventions_for("").word_columns)
# What leads into a list with no colon: `Our words are` or `palabras con ch`.
_LEAD_IN = re.compile(
    rf"""^(?: [A-Z][^,:]*\ [^,:]+\ (?:{_COPULA}) (?=\ [^,:]+,[^,:]+,)
      | [A-Z][^,:]*\ (?:{_WORDS})\ (?:{_COPULA}) (?=\ \w+\ (?:and|et|y)\ \w+\.?$)
      | (?i:{_WORDS})\ \w{{2,4}}\ -?\w{{1,3}} (?=\ \w{{3,}},[^,:]+,) )""",
    re.VERBOSE,
)
_NAMES_LETTERS = re.compile(r"[A-Z]\w{2,} [^\W\d]\b|(?!ou)[aeiou]{2}$|(?:[cpstw]h|ck|ng|ll|rr)$")
# Fewer entries than this show no pattern for a heading to differ from.
FEWEST_FOR_A_PATTERN = 4


class ListLayout:
    """A line is judged by its wording, and then by how it differs from its neighbours."""

    def __init__(self, lines: list[Line], reader: ItemReader) -> None:
        self.lines = lines = [part for line in _rejoined(lines, reader) for part in _cut(line)]
        self.reader = reader
        self.known = reader.conventions
        texts = [line.text for line in lines]
        chains = sum(map(self._is_chain, texts))
        pairs = sum(len(CLUE_MARK.findall(text)) == 1 and ":" not in text for text in texts)
        self.dashes_divide_words = chains > 0 and 2 * chains >= pairs
        self.is_numbered = len(lines) > 2 and _share(line.is_item for line in lines) >= 0.5
        self.is_lower_case = _share(text[0].islower() for text in texts) >= 0.5
        halves = [pair for pair in map(self._word_and_clue, texts) if not self._is_label(pair[0])]
        self.has_clues = _share(bool(clue) for _, clue in halves) >= 0.6
        labelled = [text.rpartition(":") for text in texts if ":" in text[:-1]]
        are_lists = (
            reader.is_list(rest) or (self._is_lower_case_run(rest) and reader.size(rest) > 3)
            for label, _, rest in labelled
            if reader.is_list(rest) or not (self._is_label(label) or self._is_day_off(label, rest))
        )
        self.colons_lead_lists = _share(are_lists) >= 0.6
        self.has_stops = _share(text[-1] == "." and reader.size(text) < 3 for text in texts) >= 0.4
        capitals = [text for text in texts if text.istitle() and text.isalpha()]
        capitals = [text for text in capitals if not self._is_name(text, is_first=False)]
        self.has_capital_headings = len(capitals) > 2 and capitals[0] == texts[0]
        self.is_phrase_book = _share(text[-1] in "!?" for text in texts) >= 0.3 and len(lines) > 5

    def lines_with_roles(self) -> list[Line]:
        self._mark_spelling_patterns()
        self.lines = [part for line in self.lines for part in self._split_at_label(line)]
        for line in self._undecided():
            line.role = self._role_by_wording(line)
        self._mark_greetings()
        self.lines = [part for line in self.lines for part in self._split_off_clues(line)]
        self._read_pairs_of_forms()
        self._read_brackets_alike()
        self._mark_surroundings()
        self._mark_days()
        lines = self._undecided()
        # From the foot, so that a title is compared with entries and not with a sub-heading.
        for place in reversed(range(len(lines))):
            if self._stands_out(lines, place):
                lines.pop(place).role = Role.HEADING
        self._attach_examples()
        return [line for line in self.lines if line.role is not Role.CLUE]

    def _undecided(self) -> list[Line]:
        return [line for line in self.lines if line.role is Role.WORDS]

    # Labels

    def _split_at_label(self, line: Line) -> list[Line]:
        """`Challenge words: necessary, separate` is a heading, and then entries."""
        if line.role is not Role.WORDS or line.clue:
            return [line]
        text = _LEAD_IN.sub(r"\g<0>:", line.text)
        label, _, rest = (part.strip() for part in text.rpartition(":"))
        is_order = rest.endswith(".") and self.known.commands.intersection(plain_words(rest)[:1])
        is_note = label and is_order and self.is_numbered and not line.is_item
        if is_note or self._is_day_off(label, rest):
            return [replace(line, role=Role.SENTENCE)]
        if rest and self._labels_an_example(label, rest):
            return [replace(line, text=rest, role=Role.SENTENCE)]
        if not label and (dash := CLUE_MARK.search(line.text) or re.search(" ?→ ?", line.text)):
            label, rest = line.text[: dash.start()], line.text[dash.end() :]
            leads_a_list = rest.count(",") > 1 and re.search(
                "[^su]s$|→|^(?:[^ ,]+ ){4}", label + dash[0].strip(" -–—=")
            )
            is_sound = "," in rest and not self.reader.lexicon.is_familiar(label)
            is_sound = is_sound and self._is_sound_in(label, split_items(rest))
            is_heading = label[:1].isupper() and (leads_a_list or self._has_heading_word(label))
            if not (is_sound or is_heading):
                return [line]
        if self.known.groups.intersection(plain_words(label)) and len(rest.split()) == 3:
            rest = re.sub(rf" (?:{'|'.join(self.known.conjunctions)}) ", ", ", rest)
        if not self._labels_a_list(label, rest, line):
            return [line]
        heading = replace(line, text=f"{label}:", role=Role.HEADING)
        rest = CLUE_MARK.sub(", ", rest) if self.reader.is_list(rest) else rest
        return [heading, Line(rest, is_item=self.reader.is_list(rest))]

    def _is_label(self, text: str) -> bool:
        return self._is_about_lists(text) or (text[:1].isupper() and self._has_heading_word(text))

    def _is_day(self, text: str) -> bool:
        return " ".join(plain_words(text)) in self.known.calendar

    def _is_day_off(self, label: str, rest: str) -> bool:
        """`Friday: test` or `Mercredi : pas de mots`."""
        is_day = self._is_day(label) or label.lower() in self.known.short_days
        is_day = is_day and not self.reader.is_list(rest)
        return is_day and not self.known.days_off.isdisjoint(plain_words(rest))

    def _labels_an_example(self, label: str, rest: str) -> bool:
        is_label = label[:1].isupper() and self.known.clue_columns.issuperset(plain_words(label))
        return is_label and not self.reader.is_list(rest) and not self._has_heading_word(label)

    def _labels_a_list(self, label: str, rest: str, line: Line) -> bool:
        words, items = set(plain_words(label)), split_items(rest)
        if not (label and items) or any(map(self._is_about_lists, items)):
            return False
        is_title, is_first = bool(words & self.known.titles), line is self.lines[0]
        is_above_numbers = any(each.is_item for each in self.lines) and self._is_at_top(line)
        if is_title and (is_above_numbers or (is_first and self._gives_sounds(items))):
            return False
        are_capitals = rest.isupper() and not label.isupper() and self._are_letters(items)
        if are_capitals or all("-" in (item[0], item[-1]) for item in items):
            return False  # Prefixes: dis-, mis-
        if self._is_sound_in(label, items):
            return True
        is_kind = self.reader.is_grammar(self.reader.bare(label)) and (
            label[0].isupper() or " " in label
        )
        is_named = self._has_heading_word(label) or bool(words & self.known.calendar) or is_kind
        are_all_labelled = len(self.lines) > 1 and all(":" in each.text for each in self.lines)
        if self.reader.is_list(rest) or self._is_lower_case_run(rest):
            is_named = is_named or (len(items) > 4 and " " in label)
            return is_named or self.colons_lead_lists or not self.has_clues or ":" not in line.text
        if len(items) > 1:
            return self.colons_lead_lists and max(map(self.reader.size, items)) <= LONGEST_PHRASE
        is_unlike_entries = self.colons_lead_lists or (
            label[0].isupper() and (" " in label or rest.islower()) and not self.has_clues
        )
        is_one_more = self.reader.size(rest) <= 2 and not is_title
        is_one_more = is_one_more and (self.colons_lead_lists or not line.is_item or " " in label)
        is_one_more = is_one_more and (are_all_labelled or not is_first)
        return is_one_more and (is_named or (is_unlike_entries and ":" in line.text))

    def _is_at_top(self, line: Line) -> bool:
        return line in takewhile(lambda each: not each.is_item, self.lines)

    def _is_sound_in(self, label: str, items: list[str]) -> bool:
        """`ain : du pain`, where the label is a few letters that each word holds."""
        sound, words = "".join(plain_words(label)), [self.reader.bare(item) for item in items]
        is_letters = 0 < len(sound) <= 4 and (len(sound) < 3 or not self.reader.is_known(label))
        return is_letters and all(sound in word.lower() and " " not in word for word in words)

    def _gives_sounds(self, items: list[str]) -> bool:
        """`Week 4: ai, ay` says what the words beneath have in common."""
        is_only_label = not any(":" in line.text[:-1] for line in self.lines[1:])
        are_short = all(len(item) <= 4 or " " in item for item in items)
        return len(self._undecided()) > 1 and (items[0][0] == "-" or (is_only_label and are_short))

    def _is_lower_case_run(self, text: str) -> bool:
        is_long = self.reader.size(text) >= LONGEST_PHRASE and len(split_items(text)) == 1
        return is_long and text.islower() and not self._has_link(text)

    # Wording

    def _role_by_wording(self, line: Line) -> Role:
        if line.clue:
            return Role.WORDS
        if (text := without_brackets(line.text)).lower().rstrip(".…") in ("", "etc"):
            return Role.SENTENCE
        if text.endswith(":"):
            return (
                Role.SENTENCE
                if self._is_sentence(text[:-1]) and not line.starts_block
                else Role.HEADING
            )
        if self._names_a_sound_or_a_kind(line):
            return Role.HEADING
        word, clue = self._word_and_clue(line.text)
        if clue and (line.is_item or self.has_clues) and not self._is_about_lists(word):
            is_title = line is self.lines[0] and not line.is_item and self._is_title(word, clue)
            return Role.HEADING if is_title else Role.WORDS
        if self._is_command(text) or self._is_aside(word, clue):
            return Role.SENTENCE
        if not clue and self._is_sentence(text):
            is_title = line is self.lines[0] and text[-1] not in ".!?" and len(self.lines) > 1
            is_group = text[-1].isalnum() and text.split()[0].lower() in self.known.groups
            return Role.HEADING if is_title or is_group else self._sentence_or_name(text)
        is_heading = self._is_about_lists(clue) or self._is_heading(line, word if clue else text)
        return Role.HEADING if is_heading else Role.WORDS

    def _names_a_sound_or_a_kind(self, line: Line) -> bool:
        """`/k/ spelt ch`, `Adjectif`, `Singular - Plural` or `Plurales z → ces`."""
        is_sound = line is self.lines[0] and re.match(r"\w{1,3}/ \w+ \w", line.text)
        is_set_apart = self.is_lower_case and line.text[0].isupper() and not line.is_item
        is_sound = is_sound or (not line.is_item and re.match(r"\[\w{1,3}\] \S+ \w", line.text))
        if is_set_apart and line is self.lines[0] and len(items := split_items(line.text)) <= 3:
            is_kind = not self.known.pairings.isdisjoint(plain_words(line.text)[:1])
            if " " in items[0] and (is_kind or items[-1].isdigit()):
                return True
        return bool(is_sound) or (is_set_apart and self.reader.is_grammar(line.text))

    def _is_title(self, word: str, clue: str) -> bool:
        """`Vocabulary: the sea`, above words that have clues."""
        are_lower_case = len(self.lines) > 3 and all(
            each.text[0].islower() for each in self.lines[1:]
        )
        is_named = word[0].isupper() and (
            self._has_heading_word(word)
            or not self.known.pairings.isdisjoint(plain_words(word))
            or bool(re.search(r" \d", word))
            or (are_lower_case and clue[0].isupper())
        )
        return len(self.lines) > 1 and (is_named or self._is_about_lists(clue))

    def _is_heading(self, line: Line, text: str) -> bool:
        """`Week 12 Spelling List`, `Nouns` or `CE2`."""
        items, words = split_items(text), plain_words(text)
        if len(self.lines) == 1 or not (items and words):
            return False
        if self._is_about_lists(items[0]) and text[0].isupper() and self._are_letters(items[1:]):
            return True  # Palabras con MB - MP - NV
        if len(items) > 3 or (self.reader.is_list(text) and not line.starts_block):
            return _share(map(self._is_about_lists, items)) >= 0.5
        is_entry = line.is_item and (words[0] == "word" or words[1:2] == ["de"])  # mot de passe
        if any(map(self._is_about_lists, items)) and not is_entry:
            return True
        if line.is_item:
            return False
        if re.search(r"\b\d|[^,] -\w|[\"“«‘] ?\w{1,4} ?[\"”»’](?!\w)", text) and " " in text:
            return not self.reader.is_list(text, fewest=3)  # Room 12, Adding -ing, Con "h"
        if line is self.lines[0] and self.lines[1].starts_block and len(words) > 2:
            return self._has_heading_word(text)
        if text[0].islower():
            return (
                line.starts_block and text[-1] == "s" and self.known.word_columns.issuperset(words)
            )
        is_set_apart = line.starts_block or self.is_lower_case or self.is_numbered
        is_name = words[0] in self.known.place_words and not line.starts_block  # New Year
        return self._has_heading_word(text) and not is_name and (is_set_apart or text != line.text)

    def _are_letters(self, items: list[str]) -> bool:
        are_short = (len(item.strip("-")) <= 3 - self.reader.is_known(item) for item in items)
        return bool(items) and _share(are_short) > 0.7

    def _is_about_lists(self, item: str) -> bool:
        """`silent letter words` or `week 3`, but not `last week`."""
        if re.search(r"\d", without_brackets(item)):
            return self._has_heading_word(item)
        names_words = not self.known.word_columns.isdisjoint(plain_words(without_brackets(item)))
        return names_words and self.reader.size(item) > 1

    def _is_command(self, text: str) -> bool:
        words = plain_words(text)
        if {"look", "cover", "check"} <= set(words) and (len(words) <= 6 or text[-1] == "."):
            return True
        opening = text.partition(",")[0] if self.reader.is_list(text) else text
        is_prose = len(opening.split()) > 2 and self._has_link(opening) and bool(words)
        return is_prose and text[0].isupper() and words[0] in self.known.commands

    def _is_aside(self, label: str, rest: str) -> bool:
        """`Attention : pas de s.` stands among entries of another shape."""
        if not rest or label[0].islower() or _holds(rest, label):
            return False
        return self._is_sentence(rest) and (self.is_numbered or self.is_lower_case)

    def _is_sentence(self, text: str) -> bool:
        if self.reader.is_list(text, fewest=3 if text.endswith("!") else 2):
            return False
        size, ending = self.reader.size(text), text.rstrip('"”» ')[-1:]
        if (ending in ("!", "?") or self.is_phrase_book) and size <= LONGEST_PHRASE:
            return not (self.is_phrase_book or text.islower())
        if ending in ("!", "?") or (ending == "." and not self.has_stops):
            return size > LONGEST_PHRASE or (len(text.split()) > 2 and not text.islower())
        is_unlike_entries = self._has_link(text) or self.is_lower_case
        return size > LONGEST_PHRASE and is_unlike_entries and not text[:1].islower()

    def _sentence_or_name(self, text: str) -> Role:
        """`United States of America` is an entry."""
        words = text.replace("→", " ").split()
        is_name = all(word.istitle() or word in self.known.links for word in words)
        is_name = is_name and not re.search(r"\d|(?<! [JS]r)\W$", text)
        is_entry = is_name and not self._has_heading_word(text)
        return Role.WORDS if is_entry else Role.SENTENCE

    def _has_heading_word(self, text: str) -> bool:
        words = plain_words(text)
        return not (self.known.titles.isdisjoint(words) and self.known.groups.isdisjoint(words))

    def _has_link(self, text: str) -> bool:
        return not self.known.links.isdisjoint(plain_words(text))

    # Clues

    def _is_chain(self, text: str) -> bool:
        """`go - went - gone`, but not `go - verb - move`."""
        parts = CLUE_MARK.split(text.rpartition(":")[2])
        is_short = all(self.reader.size(part) <= LONGEST_PHRASE for part in parts)
        return len(parts) > 2 and is_short and not self.reader.is_grammar(parts[1])

    def _word_and_clue(self, text: str) -> tuple[str, str]:
        """The clue is empty unless the line is a short entry and what explains it."""
        word, clue = [*CLUE_MARK.split(text, maxsplit=1), ""][:2]
        if not (word and clue):
            return self._word_and_unmarked_clue(text)
        if self.dashes_divide_words and ":" not in text and self.reader.is_list(text):
            return text, ""
        if "+" in word or _CONTRACTION.fullmatch(clue):
            return clue, word  # care + ful = careful, do not = don’t
        size = max(map(self.reader.size, split_items(word)), default=0)
        if size >= LONGEST_PHRASE and self.reader.size(clue) == 1 and self.reader.is_known(clue):
            return clue, word
        return (word, clue) if size <= LONGEST_PHRASE + 1 else (text, "")

    def _word_and_unmarked_clue(self, text: str) -> tuple[str, str]:
        """With no dash or colon, it takes a whole sentence or a long phrase to make a clue."""
        if match := _FROM_A_DICTIONARY.fullmatch(text):
            return f"{match[1]}, -{match[2]}" if match[2] else match[1], match[3]
        if (match := _WORD_THEN_SENTENCE.match(text)) and not self.reader.is_list(text, fewest=4):
            is_sentence = text[0].islower() and text[-1] in ".!?" and "," not in match[1]
            if is_sentence or _holds(match[2], self.reader.bare(match[1])):
                return match[1], match[2].rstrip('"”» ')
        if (match := _WORD_THEN_NOTE.fullmatch(text)) and self.reader.is_grammar(match[2]):
            return match[1], match[3]
        if (match := _WORD_THEN_PROSE.match(text)) and len(split_items(match[2])) == 1:
            word, clue = match.groups()
            is_long = len(clue.split()) > LONGEST_PHRASE and self._has_link(clue)
            is_sentence = clue[0].isupper() and clue[-1] in ".!?" and len(clue.split()) > 2
            is_after_note = (
                " (" in word and text[len(word)] == " " and text[len(word) + 1].isalpha()
            )
            if is_long or is_sentence or (is_after_note and "(" not in clue):
                return word, clue
        return text, ""

    def _split_off_clues(self, line: Line) -> list[Line]:
        """A line may have several: `chat = cat, chien = dog`."""
        if line.role is not Role.WORDS or line.clue:
            return [line]
        parts = re.split(r"[,;] ", line.text)
        if not all(len(CLUE_MARK.findall(part)) == 1 for part in parts):
            parts = [line.text]
        pairs = map(self._word_and_clue, parts)
        return [replace(line, text=word, clue=clue) for word, clue in pairs]

    def _read_pairs_of_forms(self) -> None:
        """In a list like `baby - babies`, the second words are to be learnt too."""
        reader, pairs = self.reader, [line for line in self._undecided() if line.clue]
        are_forms = (
            reader.size(line.clue) == reader.size(line.text) == 1
            and reader.is_known(line.clue)
            and are_forms_of_one_word(reader.bare(line.text), reader.bare(line.clue))
            for line in pairs
        )
        headings = " ".join(line.text for line in self.lines if not line.clue)
        is_announced = not self.known.pairings.isdisjoint(plain_words(headings))
        are_words = all(reader.size(line.clue) == 1 or line.clue.istitle() for line in pairs)
        if _share(are_forms) >= 0.6 or (is_announced and are_words):
            for line in pairs:
                line.text, line.clue = f"{line.text}, {line.clue}", ""

    def _read_brackets_alike(self) -> None:
        """Brackets hold forms, as in `cat (cats)`, or hints. The doubtful ones follow the rest."""
        forms, hints = [], []
        for line in self._undecided():
            if not line.clue and (match := re.fullmatch(r"([^(,]+) \((\w[^(),]{2,})\)", line.text)):
                entries = list(self.reader.entries([line.text], "", drop_elisions=False))
                if entries and entries[0].clue:
                    hints.append((line, match[1], match[2]))
                elif len(entries) > 1 and entries[1].written == match[2]:
                    forms.append((line, match[1], match[2]))
        if len(hints) > 3 * len(forms):
            for line, word, hint in forms:
                line.text, line.clue = word, hint
        elif len(forms) >= max(2, len(hints)):
            for line, word, form in hints:
                if form.isalpha() and self.reader.is_known(form):
                    line.text = f"{word}, {form}"

    def _attach_examples(self) -> None:
        """A sentence under a word is its clue, if it uses the word or most words have one."""
        pairs = [
            (word, sentence)
            for word, sentence in pairwise(self.lines)
            if (word.role, sentence.role) == (Role.WORDS, Role.SENTENCE) and not word.clue
        ]
        is_usual = len(pairs) > 1 and 2 * len(pairs) > len(self._undecided())
        for word, sentence in pairs:
            is_example = _holds(sentence.text, self.reader.bare(word.text))
            is_example = is_example and not self._is_command(sentence.text) and "(" not in word.text
            if (is_usual or is_example) and not self.reader.is_list(word.text):
                word.clue, sentence.role = sentence.text, Role.CLUE

    # Position

    def _mark_spelling_patterns(self) -> None:
        """`ai, ay`, `Silent k` or `m devant b, p` names letters that the words beneath hold."""
        for place, line in enumerate(self.lines[:-2]):
            text, beneath = line.text.rpartition(":")[2].lower(), self.lines[place + 1 :]
            items = split_items(text) if re.search(r"\w{3}", text) else text.split()
            letters = [last for item in items if (last := item.split()[-1].strip("-.,/"))]
            if _NAMES_LETTERS.fullmatch(line.text):
                beneath = [each for each in beneath[:2] if not _NAMES_LETTERS.match(each.text)]
            elif place > 1 or len(letters) < 2 or re.search(r"^.{,4}:|\w{3}/\w", line.text):
                continue
            elif len(split_items(beneath[0].text)) > 1 and ":" not in line.text:
                continue  # Rows of short words.
            pattern = "|".join(re.escape(each).replace(r"\-", ".") for each in letters)
            held = [each for each in beneath if re.search(pattern, each.text.lower())]
            are_letters = min(map(len, letters)) < 3 and max(map(len, letters)) <= 4
            if are_letters and not line.is_item and len(held) >= max(2, 0.7 * len(beneath)):
                line.role = Role.HEADING

    def _mark_greetings(self) -> None:
        """`Dear all,` opens a letter, and `Thanks,` with a name or `Good luck` closes it."""
        lines = self._undecided()
        for place, line in enumerate(lines):
            text, to_come = line.text, len(lines) - place - 1
            if line.is_item or not text[0].isupper() or len(split_items(text)) > 1:
                continue
            others = [each for each in lines[:place] if each.role is Role.WORDS] or lines[1:]
            has_comma = text.endswith(",") and _share(o.text[-1] == "," for o in others) <= 0.5
            is_signed = self.lines[-1].role is Role.BLANKS
            is_farewell = not self.known.farewells.isdisjoint(plain_words(text)[-1:])
            is_farewell = is_farewell and to_come <= 2 and not CLUE_MARK.search(text)
            if has_comma or (is_farewell and (is_signed or self.is_lower_case or self.has_clues)):
                for each in lines[place:] if place and to_come <= 2 else [line]:
                    each.role = Role.SENTENCE

    def _mark_surroundings(self) -> None:
        """Most entries share a shape. Above and below them stand a letterhead and a sign-off."""
        lines = self._undecided()
        shapes: list[Callable[[Line], bool]] = [
            lambda line: line.is_item,
            lambda line: line.text[0].islower() or self.reader.is_list(line.text, fewest=3),
            lambda line: bool(line.clue),
            lambda line: " " not in self.reader.bare(line.text),
        ]
        for has_shape in shapes:
            body = list(filter(has_shape, lines))
            count = sum(len(split_items(line.text)) for line in body)
            if count >= max(3, len(lines) - len(body)):
                break
        else:
            return
        places = [place for place, line in enumerate(self.lines) if line in body]
        has_clues = _share(bool(line.clue) for line in body) >= 0.5
        above, below = self.lines[: places[0]], self.lines[places[-1] + 1 :]
        # All that is further out than a heading, an instruction or a signature is no entry either.
        is_outside = False
        for line, beneath in reversed(list(pairwise([*above, body[0]]))):
            is_name = line.text.isalpha() and self._is_name(line.text, is_first=False)
            is_apart = (beneath.starts_block and not is_name) or bool(line.clue and not has_clues)
            is_apart = is_apart and not (line.clue and has_clues and body[0].text[0].isupper())
            is_outside = is_outside or is_apart or line.role is not Role.WORDS
            if is_outside and line.role is Role.WORDS and self._may_be_prose(line):
                line.role = Role.HEADING
        is_outside = False
        for line in below:
            if line.role is Role.HEADING and self.known.groups.intersection(plain_words(line.text)):
                break  # Challenge words, which are often set differently.
            is_outside = is_outside or self._signs_off(line, body[-1], has_clues)
            if is_outside and line.role is Role.WORDS and self._may_be_prose(line):
                line.role = Role.SENTENCE

    def _may_be_prose(self, line: Line) -> bool:
        is_list = self.reader.is_list(line.text, fewest=3) and not line.clue
        return not (line.is_item or line.text[0].islower() or is_list)

    def _signs_off(self, line: Line, last: Line, has_clues: bool) -> bool:
        text, words = line.text, plain_words(f"{line.text} {line.clue}")
        if line.role is not Role.WORDS:
            return line.role is not Role.HEADING or text[-1] != ":"
        is_order = bool(self.known.commands.intersection(words[:1]))
        if line.clue:
            is_notice = is_order or not self.known.calendar.isdisjoint(words)
            return not has_clues or (line.starts_block and is_notice)
        is_plain = self.reader.is_known(text) and not text.istitle()
        if last.text[0].islower() or has_clues:
            return is_plain or is_order or last.is_item or line.starts_block
        return is_order or last.is_item

    def _mark_days(self) -> None:
        """Days are headings if the first line is one, and each has words beneath it."""
        lines = self._undecided()
        are_days = [not each.is_item and self._is_day(each.text) for each in lines]
        has_words = not any(one and other for one, other in pairwise([*are_days, True]))
        if sum(are_days) > 1 and are_days[0] and has_words:
            for line, is_day in zip(lines, are_days, strict=True):
                line.role = Role.HEADING if is_day else line.role

    def _stands_out(self, lines: list[Line], place: int) -> bool:
        """A heading with no telling word is set differently from the entries beneath it."""
        line, beneath = lines[place], lines[place + 1 :]
        text, is_first = without_brackets(line.text), place == 0
        if line.is_item or not (beneath and text) or self.reader.is_list(text, fewest=3):
            return False
        is_word = text.islower() and re.fullmatch(r"[\w'’-]+", text) and not line.clue
        if is_word and not self._has_heading_word(text):
            return False
        if len(beneath) > 1 and beneath[0].is_item and beneath[1].is_item:
            return is_first or line.starts_block or not (line.clue or text.islower())
        if is_first and beneath[0].starts_block and _share(b.starts_block for b in beneath) < 0.6:
            return not (self.reader.is_list(text) or (line.clue and beneath[0].clue))
        if text[0].islower() or self.reader.is_list(text):
            return False
        if line.clue:
            return is_first and len(beneath) > 2 and not any(each.clue for each in beneath)
        if self.reader.is_list(beneath[0].text, fewest=2 if beneath[0].text.islower() else 3):
            return is_first or not lines[place - 1].text.endswith(",")
        is_set_apart = is_first or line.starts_block
        if is_set_apart and len(beneath) > 1 and beneath[0].clue and beneath[1].clue:
            return True
        if is_first and self._is_topic(text, [each.text for each in beneath]):
            return True
        if " " in text and text.istitle() and not line.starts_block:
            return False
        is_name = self._is_name(text, is_first)
        return not is_name and self._stands_out_by_case(text, is_set_apart, beneath)

    def _is_topic(self, text: str, beneath: list[str]) -> bool:
        """`Countries`, `Rivers of Spain` or `La casa`, unless entries beneath have that form."""
        reader = self.reader
        if len(beneath) < FEWEST_FOR_A_PATTERN:
            return False
        if not (self._is_name(text, is_first=True) or (" " in text and text.istitle())):
            if reader.is_plural(text.split()[-1]):
                return _share(map(reader.is_plural, beneath)) <= 0.2
            is_titled = " " in text and (text.isupper() or self._has_link(text))
            if is_titled and reader.size(text) > 1 and max(map(reader.size, beneath)) == 1:
                return True
        kinds: list[Callable[[str], bool]] = [
            lambda each: bool(re.match(r"(?i)\w+[sx] (?:of|in|d[eu'’])", reader.bare(each))),
            lambda each: reader.has_article(each) and not each.istitle(),
            lambda each: bool(re.fullmatch(r"\w{5,}[^aisu]s", each)),
            lambda each: unicodedata.category(each[-1]) == "So",
        ]
        return any(is_so(text) and _share(map(is_so, beneath)) < 0.2 for is_so in kinds)

    def _is_name(self, text: str, is_first: bool) -> bool:
        """Its capital tells nothing. But at the top, `Ancient Egypt` is likelier a topic."""
        words = plain_words(text)
        if not words or words[0] in self.known.place_words or self._is_day(text):
            return True
        is_topic = is_first and (len(words) > 1 or text.endswith("s"))
        return not (self.reader.is_known(text) or is_topic or self.known.groups.issuperset(words))

    def _stands_out_by_case(self, text: str, is_set_apart: bool, beneath: list[Line]) -> bool:
        if text.isupper():
            return len(beneath) > 1 and not beneath[0].text.isupper()
        is_above_lower_case = self.is_lower_case and beneath[0].text[0].islower()
        is_like_a_topic = self.reader.has_article(text) or self.reader.is_plural(text)
        has_pattern = len(self.lines) + (" " in text) > FEWEST_FOR_A_PATTERN
        is_heading = is_set_apart or is_like_a_topic or self.has_capital_headings
        return is_above_lower_case and has_pattern and is_heading


def _rejoined(lines: list[Line], reader: ItemReader) -> list[Line]:
    """Among definitions, a line with no mark has a badly spaced dash, or ends the one above."""
    clues = {line: [*CLUE_MARK.split(line.text, maxsplit=1), ""][1] for line in lines}
    defined = [line for line in lines if clues[line] and not reader.is_list(clues[line])]
    if sum(line.role is Role.WORDS for line in defined) < max(2, 0.4 * len(lines)):
        return lines
    are_lower_case = any(line.text[0].islower() and not line.is_item for line in defined)
    whole: list[Line] = []
    for line in lines:
        text, is_unmarked = line.text, not clues[line]
        may_continue = text[0].islower() and not (line.is_item or line.starts_block)
        if is_unmarked and (dash := _TIGHT_DASH.match(text)):
            line.text = clues[line] = f"{dash[1]} - {dash[2]}"
        elif is_unmarked and may_continue and whole and clues[whole[-1]]:
            words = whole[-1].text.split()
            is_cut = words[-1] in reader.conventions.links or words[-1][-1] == ","
            is_cut = is_cut or bool(re.match(r"d['’]|(?:de|of|that|qui|que) ", text))
            is_long = len(words) > 4 and words[-1][-1] not in ".!?"
            is_prose = not are_lower_case or reader.size(text) > 2 or text[-1] == "."
            if is_cut or (is_long and is_prose and not reader.is_list(text, fewest=3)):
                whole[-1].text += f" {text}"
                continue
        whole.append(line)
    return whole


def _cut(line: Line) -> list[Line]:
    """`Our words: day, say, play. See you soon!` ends with a sentence. Or another list follows."""
    if len(lists := re.split(r"(?<=\w{3})\. (?=[A-Z][^.,:]*:)", line.text)) > 1:
        return [replace(line, text=text) for text in lists] if ":" in lists[0] else [line]
    if match := _LIST_THEN_SENTENCE.fullmatch(line.text):
        role = Role.WORDS if _LEAD_IN.match(match[2]) else Role.SENTENCE
        return [replace(line, text=match[1]), Line(match[2], role=role)]
    return [line]


def _share(facts: Iterable[bool]) -> float:
    """How many of them are true, from 0 to 1."""
    listed = list(facts)
    return sum(listed) / len(listed) if listed else 0


def _holds(sentence: str, word: str) -> bool:
    """Whether the sentence uses the word, perhaps with another ending."""
    stem = " ".join(plain_words(word))
    stem = stem[: max(3, len(stem) - 2)]
    return bool(stem) and f" {stem}" in " " + " ".join(plain_words(sentence))
