"""Finding the words in a list, as it comes from a document, a spreadsheet or a web page."""

import re

# Marks that pass for an apostrophe or a hyphen, and those that the author cannot see.
_PLAINER = str.maketrans("‘`\xb4\u02bc\u2032\u2010\u2011", "’’’’’--", "\xad\u200b\u2060\ufeff")
# What stands before an item: "12." or "12-", "(b)" or "iv)", and "b." at the head of a line.
_LABEL = re.compile(
    r"""(?<![^\s,;(]) \d{1,3} [-.):º°ª]
      | (?<!\S) \(? (?:[a-z]|[ivx]{2,5}) \)
      | ^[ \t]* (?:[a-z]|[ivx]{2,5}) \. (?=[ \t]+\w)""",
    re.VERBOSE | re.IGNORECASE | re.MULTILINE,
)
# Letters with their accents, and any hyphen or apostrophe that stands between two of them.
_WORD = re.compile(r"[^\W_](?:[^\W_]|[\u0300-\u036f]|[-'’](?=[^\W_]))*")


def split_words(text: str) -> list[str]:
    """The words of pasted text, as typed, without a list's numbers and bullets."""
    words = _without_counting(_WORD.findall(_LABEL.sub(" ", text.translate(_PLAINER))))
    if len(words) == 1 and words[0].count("-") > 1:
        return words[0].split("-")
    return words


def _without_counting(words: list[str]) -> list[str]:
    """Numbers in a run count the items. Any other stays, so that its author hears of it."""
    numbers = {word: int(word) for word in words if re.fullmatch(r"\d{1,3}", word)}
    run = {0, *numbers.values()}
    counting = {word for word, number in numbers.items() if run & {number - 1, number + 1}}
    # A digit that is not decimal is a bullet such as ①, or a footnote's mark.
    return [w for w in words if w not in counting and (w.isdecimal() or not w.isdigit())]
