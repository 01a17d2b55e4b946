"""What Letterloft has to know about a language of words.

A word has two forms. It is *spelt* as a dictionary prints it (canción), and *played* as its tiles
read (cancion). Boards, moves and commands hold the played form, and pages show the spelt one.
"""

import unicodedata
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from itertools import repeat

# Unicode does not split these into a plain letter and an accent.
UNDECOMPOSED = str.maketrans({"æ": "ae", "œ": "oe", "ø": "o", "ł": "l", "đ": "d", "ı": "i"})
# Accents, and invisible marks such as a soft hyphen.
MARKS = {"Mn", "Cf"}
RARE_AWKWARDNESS = 20


@dataclass(frozen=True, eq=False, kw_only=True)
class Language:
    # As LETTERLOFT_LANGUAGE gives it. A dialect adds its country: en-GB.
    code: str
    # In English, for commands.
    name: str
    # The letters that a tile can bear, in dictionary order. Any other letter loses its accent.
    alphabet: str = "abcdefghijklmnopqrstuvwxyz"
    vowels: str = "aeiou"
    # Letters that are played as something other than their plain form: {"ä": "ae"}.
    folds: Mapping[str, str] = field(default_factory=dict)
    # The heading of the language's own entries in its Wiktionary.
    own_name: str = ""
    # What a spreadsheet's column of words may be headed, besides the English for it.
    word_headings: tuple[str, ...] = ()
    # No player's name may hold a quiet word that has one of these in it. English ones always count.
    obscene_roots: tuple[str, ...] = ()

    # The share of vowels among tiles that make words most easily.
    vowel_share: float = 0.4
    # Left out of grids, where they would seldom meet the neighbours that they need.
    avoided: str = "q"
    # How much harder than most each letter is to use up. From RARE_AWKWARDNESS, it makes few words.
    awkwardness: Mapping[str, int] = field(default_factory=dict)
    # How much more obscure than in English a board's easiest short words are, as fewer are short.
    extra_obscurity: float = 0

    # Each ending of a plain plural, and what the singular has in its place.
    plurals: Mapping[str, str] = field(default_factory=dict)
    # The letter that makes most plurals, if one does. Racks avoid it, or go easy on it.
    plural_letter: str = ""
    # Endings that almost any verb takes. A board full of them is dull.
    stock_endings: tuple[str, ...] = ()
    # Other endings of inflections, by the ending of a word that they are a form of: {"f": "ves"}.
    inflections: Mapping[str, str] = field(default_factory=dict)
    # Inflections that no ending gives away. No daily features one.
    irregular_forms: tuple[str, ...] = ()
    # Endings worth pointing out to a player who used none of them, as they are spelt.
    endings: tuple[str, ...] = ()

    @property
    def base(self) -> str:
        """The code without its country. Dialects of one language share their words."""
        return self.code.partition("-")[0]

    @property
    def country(self) -> str:
        return self.code.partition("-")[2]

    @property
    def folder(self) -> str:
        """Where its shipped lists are, under wordlists/. English's are at the top."""
        return "" if self.base == "en" else self.base

    def fold(self, text: str) -> str:
        """The text as it is played: ` Canción` becomes `cancion`."""
        if text.isascii():
            return text.strip().lower()
        # Composed first, so that an n and a tilde that arrive apart are one letter.
        return "".join(map(_folded, repeat(self), unicodedata.normalize("NFKC", text))).strip()

    def is_word(self, text: str) -> bool:
        """Whether the text has the shape of a played word: the alphabet's letters and no more."""
        return bool(text) and not text.strip(self.alphabet)

    def spelling(self, text: str) -> str:
        """A typed word, tidied to be shown: ` CANCIÓN` becomes `canción`."""
        composed = unicodedata.normalize("NFKC", text).lower()
        return composed if composed.isalpha() else "".join(filter(str.isalpha, composed))

    def spellings_of(self, typed: Iterable[str]) -> dict[str, str]:
        """The spellings of those words that are not typed as they are played, by played word."""
        pairs = ((self.fold(text), self.spelling(text)) for text in typed if not text.isascii())
        return {word: spelling for word, spelling in pairs if spelling != word}

    def sort_key(self, word: str) -> str:
        """Puts played words in dictionary order, where ñ comes between n and o."""
        return word if self._is_in_usual_order else word.translate(self._places)

    def in_order(self, words: Iterable[str]) -> list[str]:
        return sorted(words, key=None if self._is_in_usual_order else self.sort_key)

    def singulars(self, word: str) -> list[str]:
        """Everything, word or not, of which this played word could be the plain plural."""
        if len(set(word[-2:])) == 1:  # "Needless" is not from "needles".
            return []
        endings = filter(word.endswith, self.plurals)
        return [word.removesuffix(ending) + self.plurals[ending] for ending in endings]

    @cached_property
    def rare_letters(self) -> frozenset[str]:
        return frozenset(c for c, cost in self.awkwardness.items() if cost >= RARE_AWKWARDNESS)

    @property
    def span(self) -> str:
        """The alphabet in brief, for commands: `a to z`."""
        return f"{self.alphabet[0]} to {self.alphabet[-1]}"

    @cached_property
    def _is_in_usual_order(self) -> bool:
        return list(self.alphabet) == sorted(self.alphabet)

    @cached_property
    def _places(self) -> dict[int, int]:
        return {ord(letter): ord("a") + place for place, letter in enumerate(self.alphabet)}


@lru_cache(maxsize=2_000)
def _folded(language: Language, char: str) -> str:
    if (lower := char.lower()) in {*language.alphabet, *language.folds}:
        return language.folds.get(lower, lower)
    parts = unicodedata.normalize("NFKD", char).casefold().translate(UNDECOMPOSED)
    return "".join(part for part in parts if unicodedata.category(part) not in MARKS)
