"""Tells by their spelling whether two played words are of one family: "sing" and "singer"."""

import re
from dataclasses import dataclass
from functools import lru_cache

from lexicon.language import Language

SHARED_LETTERS = 5
DOUBLED_END = re.compile(r"(?<=..)(.)\1$")


@dataclass(frozen=True, eq=False)
class Affixes:
    """How a language builds words on a root. All are written as they are played."""

    prefix: re.Pattern[str]
    suffix: re.Pattern[str]
    # These start or end many a word by chance: "the" gives nothing away about "theme".
    little_words: frozenset[str]
    # Letters that a root changes from one word to the next: "puerta" and "portero".
    changes: tuple[tuple[str, str], ...] = ()
    # What comes off a verb before it is conjugated.
    infinitives: tuple[str, ...] = ()

    def stem(self, base: str) -> str:
        """What the word's regular forms start with."""
        return base[:-2] if len(base) > 4 and base.endswith(self.infinitives) else base


ENGLISH_AFFIXES = Affixes(
    prefix=re.compile(
        r"^(?:under|over|out|inter|super|sub|semi|anti|para|tele|fore|un|re|de|in|im|dis|mis|non"
        r"|pre|en)(?=.{4})"
    ),
    suffix=re.compile(
        r"(?<=...)(?:s|e|y|i|ed|ing|er|or|est|ly|ness|ment|ful|less|ion|at|al|ic|ity|ous|ive|able"
        r"|ish|ist|ism|ize|ance|ence|ant|ent|en|th|ul|ular|ible|ify|hood|ship|like|ward)$"
        # These would cut "cargo" and "carpet" down to "car".
        r"|(?<=....)(?:o|ling|let|ette|age|ure|ary|ory|ian|dom|some)$"
    ),
    little_words=frozenset(
        {"the", "and", "for", "not", "are", "has", "its", "was", "who", "her", "his", "that"}
    ),
)
SPANISH_LITTLE_WORDS = """
    algo ante asi cada casi como con contra cual dar del desde dos entre esta este hay las les los
    mas muy nada nos para pero por que sea ser sin sobre son sus tan tras una unas uno unos ver
"""
SPANISH_AFFIXES = Affixes(
    prefix=re.compile(
        r"^(?:anti|auto|contra|sobre|super|inter|sub|des|pre|re|in|im|en|em)(?=.{4})"
    ),
    suffix=re.compile(
        r"(?<=...)(?:s|a|e|o|ar|er|ir|ad|id|and|iend|ador|edor|idor|acion|icion|ist|ism|it|ill"
        r"|amient|imient|ament|ez|ur|abl|ibl|anci|enci)$"
        # These would cut "canal" and "canto" down to "can".
        r"|(?<=....)(?:i|al|an|on|or|ic|iv|os|ant|ent|ion|az|aj|iz|ment)$"
    ),
    little_words=frozenset(SPANISH_LITTLE_WORDS.split()),
    changes=(("qu", "c"), ("z", "c"), ("ue", "o"), ("ie", "e")),
    infinitives=("ar", "er", "ir"),
)
FRENCH_LITTLE_WORDS = """
    aux avec ces comme contre dans des dont entre est ete les leur lui mais non ont par pas peu plus
    pour que qui sans ses son sont sous sur tout tres une vers
"""
FRENCH_AFFIXES = Affixes(
    prefix=re.compile(r"^(?:anti|auto|contre|super|inter|sur|des|pre|de|re|in|im|en|em)(?=.{4})"),
    suffix=re.compile(
        r"(?<=...)(?:s|x|e|er|ir|ez|ait|ant|eur|eus|eux|ier|age|ement|ation|iste|isme|ette|able"
        r"|ible|esse|ure|ance|ence|issant)$"
        # These would cut "canal" and "canon" down to "can".
        r"|(?<=....)(?:i|u|r|al|el|on|ent|ion|if|iv|iqu|it|ain|ien|eau|ment)$"
    ),
    little_words=frozenset(FRENCH_LITTLE_WORDS.split()),
    infinitives=("er", "ir", "re"),
)
AFFIXES = {"es": SPANISH_AFFIXES, "fr": FRENCH_AFFIXES}


def affixes_of(language: Language) -> Affixes:
    """English's serve for a language with none, whose relatives mostly share five letters."""
    return AFFIXES.get(language.base, ENGLISH_AFFIXES)


def are_relatives(word: str, other: str, affixes: Affixes) -> bool:
    """Whether the other word would give this one away."""
    if word == other:
        return True
    if min(len(word), len(other)) < 3 or other in affixes.little_words:
        return False
    shorter, longer = (word, other) if len(word) < len(other) else (other, word)
    return (
        longer.startswith(shorter)
        or longer.endswith(shorter)
        or (len(shorter) >= SHARED_LETTERS and shorter in longer)
        or not _roots(word, affixes).isdisjoint(_roots(other, affixes))
    )


@lru_cache(maxsize=4096)
def _roots(word: str, affixes: Affixes) -> frozenset[str]:
    """The word's first letters, and what is left as each affix comes off.

    "Unhappily" and "happiness" share "happi".
    """
    roots = set()
    starts = {word, affixes.prefix.sub("", word)}
    for root in starts:
        while root not in roots:
            roots.add(root)
            root = DOUBLED_END.sub(r"\1", affixes.suffix.sub("", root))
    for old, new in affixes.changes:
        roots |= {root.replace(old, new) for root in roots}
    return frozenset(roots | {start[:SHARED_LETTERS] for start in starts})
