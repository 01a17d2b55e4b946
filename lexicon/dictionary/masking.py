"""Turns a definition into a clue's text: short, and with the answer's relatives masked."""

import re
from collections.abc import Callable, Collection
from functools import lru_cache

MASK = "___"
SHORT_CLUE = 90
# An accent may follow its letter as a character of its own.
LETTERS = re.compile(r"(?:[^\W\d_][\u0300-\u036f]*)+")
ASIDE = re.compile(r" ?\([^()]*\)")
# Where a long definition can stop and still make sense.
PAUSE = re.compile(r"[;:]|,? (?=(?:that|which|especially|usually|often|such as|used) )|, ")
LOOSE_END = re.compile(r"(?:,? (?:and|or|is|are|that|which|in|of|by|to|with))*[,;: ]*$")
# English's, since its roots are short. Other languages' relatives share their first five letters.
PREFIX = re.compile(
    r"^(?:under|over|out|inter|super|sub|semi|anti|para|tele|fore|un|re|de|in|im|dis|mis|non|pre"
    r"|en)(?=.{4})"
)
SUFFIX = re.compile(
    r"(?<=...)(?:s|e|y|i|ed|ing|er|or|est|ly|ness|ment|ful|less|ion|at|al|ic|ity|ous|ive|able"
    r"|ish|ist|ism|ize|ance|ence|ant|ent|en|th|ul|ular|ible|ify|hood|ship|like|ward)$"
    # These would cut "cargo" and "carpet" down to "car".
    r"|(?<=....)(?:o|ling|let|ette|age|ure|ary|ory|ian|dom|some)$"
)
DOUBLED_END = re.compile(r"(?<=..)(.)\1$")
SHARED_LETTERS = 5
# These start or end many a word by chance: "the" gives nothing away about "theme".
LITTLE_WORDS = {"the", "and", "for", "not", "are", "has", "its", "was", "who", "her", "his", "that"}


def shortened(text: str) -> str:
    """The text, or as much of its start as is short and makes sense."""
    if len(text) > SHORT_CLUE:
        text = ASIDE.sub("", text).strip()
    if len(text) <= SHORT_CLUE:
        return text.rstrip(",;: ")
    pauses = [pause for pause in PAUSE.finditer(text) if 25 <= pause.start() <= SHORT_CLUE]
    if pauses := [pause for pause in pauses if pause[0] == ";"] or pauses:
        return LOOSE_END.sub("", text[: pauses[-1].start()])
    return text[:SHORT_CLUE].rpartition(" ")[0].rstrip(",;: ") + "…"


def masked(text: str, family: Collection[str], fold: Callable[[str], str] = str.lower) -> str:
    """The text with a blank for each relative of the family, which is a word and its forms."""

    def blank(run: re.Match[str]) -> str:
        other = fold(run[0])
        return MASK if any(are_relatives(word, other) for word in family) else run[0]

    return LETTERS.sub(blank, text)


def are_relatives(word: str, other: str) -> bool:
    """Whether the other word would give this one away, going by their spelling."""
    if word == other:
        return True
    if min(len(word), len(other)) < 3 or other in LITTLE_WORDS:
        return False
    shorter, longer = (word, other) if len(word) < len(other) else (other, word)
    return (
        longer.startswith(shorter)
        or longer.endswith(shorter)
        or (len(shorter) >= SHARED_LETTERS and shorter in longer)
        or not _roots(word).isdisjoint(_roots(other))
    )


@lru_cache(maxsize=4096)
def _roots(word: str) -> frozenset[str]:
    """The word's first letters, and what is left as each affix comes off.

    "Unhappily" and "happiness" share "happi".
    """
    roots = set()
    starts = {word, PREFIX.sub("", word)}
    for root in starts:
        while root not in roots:
            roots.add(root)
            root = DOUBLED_END.sub(r"\1", SUFFIX.sub("", root))
    return frozenset(roots | {start[:SHARED_LETTERS] for start in starts})
