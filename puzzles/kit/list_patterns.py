"""Ways of writing an entry that could be anything on one line, but are plain on most of a list."""

import re
from itertools import pairwise

from puzzles.kit.list_entries import ItemReader, plain_words
from puzzles.kit.list_lines import Line, Role

# Each pattern is of a whole line, and names the entries and any clue.
_HABITS = [
    # luggage /ˈlʌɡɪdʒ/ (n)
    r"(?P<word>[^/]+) /[^/\s][^/]*/(?: \(.*\))?(?:[-–—:= ]+(?P<clue>[^/]+))?",
    # A is for apple
    r"[^\W\d]{1,2} (?:is for|for|as in|comme|de) (?P<word>[^,]+)",
    # Who bakes bread? Baker
    r"(?P<clue>.+ .+\?)[-–—:=→( ]+(?P<word>[\w'’-]+(?: \w+){0,2})[.)]?",
    # quick -ly
    r"(?P<word>\w{3,}) (?P<other>-\w{1,4})",
    # el maíz o el choclo
    r"(?P<word>(?:\w{2,3} )?\w+) (?:or|ou|o) (?P<other>(?:\w{2,3} )?\w+)",
    # Zeus, god of thunder
    r"(?P<word>[A-ZÀ-Ý]\w+(?: \w+)?), (?P<clue>[a-zà-ÿ][^,:]* [^,:]+ [^,:]+)",
]
_ARROW = re.compile(r" ?(?:[→⇒➔➜➡]\ufe0f?|[-=]+>) ?(?![^(]*\))")
_IN_PIECES = re.compile(r"[^\W\d]+(?:(?:[-·]| ?\+ ?)[^\W\d]+)+")


def rewrite_repeated_patterns(lines: list[Line], reader: ItemReader) -> None:
    """Rewrites such lines as plain entries and clues."""
    lines = [line for line in lines if line.role is Role.WORDS and not line.clue]
    _read_arrows(lines, reader)
    most = max(3, 0.6 * len(lines))
    for habit in _HABITS:
        found = {line: m.groupdict("") for line in lines if (m := re.fullmatch(habit, line.text))}
        for line, parts in found.items() if len(found) >= most else ():
            line.text = ", ".join(filter(None, [parts["word"], parts.get("other")]))
            line.clue = parts.get("clue", "")
    _join_pieces([line for line in lines if _IN_PIECES.fullmatch(line.text)], most, reader)
    _read_definitions_beneath(lines, reader)


def _read_arrows(lines: list[Line], reader: ItemReader) -> None:
    """An arrow leads to another entry, as in `go → went`, unless many lead to a meaning."""
    halves = {line: parts for line in lines if len(parts := _ARROW.split(line.text)) == 2}
    meanings = [
        right
        for left, right in halves.values()
        if not (right.istitle() or reader.is_list(right)) and right == reader.without_subject(right)
        if reader.size(right) > reader.size(left) or "+" in left or not reader.is_known(right)
        if not re.fullmatch(r"\w+['’]\w{1,2}", right)  # do not → don’t
    ]
    mark = " - " if len(meanings) >= max(2, 0.4 * len(halves)) else " → "
    for line, parts in halves.items():
        line.text = mark.join(parts).strip()


def _join_pieces(lines: list[Line], most: float, reader: ItemReader) -> None:
    """`rab-bit` and `un+kind` show a word's parts, but `co-own` and `ice-cream` are so spelt."""
    whole = {line: re.sub(r"\W", "", line.text) for line in lines}
    whole = {line: word for line, word in whole.items() if reader.is_known(word)}
    pieces = [plain_words(line.text) for line in lines]
    are_compounds = sum(all(map(reader.lexicon.is_familiar, each)) for each in pieces) >= most
    have_prefixes = 3 * len({each[0] for each in pieces}) <= 2 * len(pieces)
    if len(whole) >= most:
        for line in lines:
            if "+" in line.text:
                line.text = whole.get(line, line.text)
            elif not (are_compounds or have_prefixes):
                line.text = re.sub(r"\W", "", line.text)


def _read_definitions_beneath(lines: list[Line], reader: ItemReader) -> None:
    """Each block is a word, with its meaning on the next line."""
    pairs = [
        (word, meaning)
        for word, meaning in pairwise(lines)
        if word.starts_block and word.text.isalpha() and word.text.islower()
        if not (meaning.starts_block or meaning.is_item or reader.is_list(meaning.text, fewest=3))
        if reader.size(meaning.text) > 1
    ]
    is_prose = any(reader.conventions.links.intersection(m.text.split()[1:]) for _, m in pairs)
    if is_prose and len(pairs) >= max(3, 0.4 * len(lines)):
        for word, meaning in pairs:
            word.clue, meaning.role = meaning.text, Role.CLUE
