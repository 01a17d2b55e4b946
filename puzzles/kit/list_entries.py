"""The entries in one item of a list: `les feuilles`, `grand(e)`, `heureux, -euse`."""

import re
from collections.abc import Iterator
from statistics import mean
from typing import NamedTuple, Self

from lexicon.index import Lexicon
from lexicon.language import Language
from lexicon.languages import ENGLISH
from puzzles.kit.list_conventions import conventions_for

# Letters with their accents, and any hyphen or apostrophe that stands between two of them.
WORD = re.compile(r"[^\W_](?:[^\W_]|[\u0300-\u036f]|[-'’](?=[^\W_]))*")
# What may stand inside an entry, and has no tile.
_JOINER = re.compile(r"[-\u2010'’‘\u02bc`.\s]")
_BRACKETS = re.compile(r"\s*[(\[]([^()\[\]]*)[)\]]")
# A separator, unless it is inside brackets.
_SEPARATOR = re.compile(
    r"(?:[,;/|·•&→>…≠↔]|\.{3}|\svs\.?\s|\s[-–—]+\s|[–—]|(?<=[a-zà-ÿ]{3})\.\s)(?![^(\[]*[)\]])"
)
_SLASHED_ENDING = re.compile(r"(?<=\w{3}) ?[/·] ?(\w+)\b(?!['’]| \w)")
_AND = "|".join(conventions_for("").conjunctions)
_LAST_AND = re.compile(rf"(,(?: [^\s,]+){{0,3}}) (?:{_AND}) (?=[^,]+$)")
_ET_CETERA = re.compile(r"(?<=[,;/ ])etc\b[.…]*$", re.IGNORECASE)
_ELISION = re.compile(r"^(?:de )?l['’]\s*(?=\w)", re.IGNORECASE)
# It stays with its verb, and the two count as one word.
_REFLEXIVE = re.compile(r"^(?:se |s['’])", re.IGNORECASE)
_LABEL_OF_A_FORM = re.compile(r"^(?:pl|f|f[eé]m)(?:\.|\.? ?:) *(?=\w{4})")
LONGEST_PHRASE = 3


class ListEntry(NamedTuple):
    """A word or phrase to be learnt. `l’école` is played as `lecole`."""

    written: str
    played: str
    clue: str = ""

    @classmethod
    def of(cls, written: str, language: Language, clue: str = "") -> Self:
        return cls(written, as_played(written, language), clue)


def as_played(written: str, language: Language) -> str:
    """Its letters alone. Any other character stays, so that its author hears of it."""
    return _JOINER.sub("", language.fold(written))


def plain_words(text: str) -> list[str]:
    """The runs of letters, in the form that `Conventions` lists them."""
    return re.findall(r"[^\W\d_]+", ENGLISH.fold(text))


def split_items(text: str) -> list[str]:
    """An ending after a slash or a dot, as in `amigo/a` and `ami·e`, gets its hyphen."""
    text = _LAST_AND.sub(r"\1, ", _SLASHED_ENDING.sub(_hyphenated, _ET_CETERA.sub("", text)))
    return [item.strip() for item in _SEPARATOR.split(text) if WORD.search(item)]


def _hyphenated(ending: re.Match[str]) -> str:
    is_ending = ENGLISH.fold(ending[1]) in conventions_for("").endings
    return f"/-{ending[1]}" if is_ending else ending[0]


def without_brackets(text: str) -> str:
    return _BRACKETS.sub("", text).strip()


def are_forms_of_one_word(one: str, other: str) -> bool:
    """By their look: cheval and chevaux, or happy and unhappy."""
    one, other = sorted((ENGLISH.fold(one), ENGLISH.fold(other)), key=len)
    stem = one[: max(min(3, len(one) - 1), len(one) - 2)]
    return one != other and (one in other or other.startswith(stem))


class ItemReader:
    """Knows the words of one language, and how its lists are written."""

    def __init__(self, lexicon: Lexicon) -> None:
        self.lexicon = lexicon
        self.conventions = conventions_for(lexicon.language.base)

    def entries(self, items: list[str], clue: str, drop_elisions: bool) -> Iterator[ListEntry]:
        """The entries in neighbouring items, where one may be an ending for the one before."""
        base = ""
        for item, following in zip(items, [*items[1:], ""], strict=False):
            if self._is_spare_article(item, following) or ("." in item and self.is_grammar(item)):
                continue
            if base and (self._is_ending(item) or _is_feminine_of(base, item)):
                forms, note = [self._with_ending(base, _trimmed(without_brackets(item)))], ""
            else:
                forms, note = self._forms(item, drop_elisions)
                base = forms[0]
            for form in filter(None, forms):
                yield ListEntry.of(form, self.lexicon.language, clue or note)

    def without_subject(self, item: str) -> str:
        first, *verb = re.split("[ '’]", item, maxsplit=1)
        return "".join(verb) if ENGLISH.fold(first) in self.conventions.subjects else item

    def bare(self, item: str) -> str:
        """The word or phrase, without its article or anything in brackets."""
        return self._without_article(_trimmed(self._without_grammar(without_brackets(item))))

    def size(self, item: str) -> int:
        return len(WORD.findall(_REFLEXIVE.sub("", self.bare(item))))

    def has_article(self, item: str) -> bool:
        text = _trimmed(without_brackets(item))
        return self._without_article(text) != text

    def is_known(self, item: str) -> bool:
        """Whether it is made of everyday words, as a name or a foreign word is not."""
        words = WORD.findall(_REFLEXIVE.sub("", _ELISION.sub("", self.bare(item))))
        return all(
            self.lexicon.is_familiar(as_played(word, self.lexicon.language))
            for word in words
            if len(word) > 2
        )

    def is_plural(self, item: str) -> bool:
        language = self.lexicon.language
        singulars = language.singulars(as_played(self.bare(item), language))
        return any(map(self.lexicon.is_familiar, singulars))

    def is_grammar(self, text: str) -> bool:
        words = plain_words(text)
        return bool(words) and self.conventions.grammar.issuperset(words)

    def is_list(self, text: str, fewest: int = 2) -> bool:
        """Whether separators cut the text into words and short phrases."""
        items = split_items(text)
        sizes = [self.size(item) for item in items]
        if len(items) < fewest or max(sizes) > LONGEST_PHRASE + 1:
            return False
        has_no_links = len(items) > 2 and self.conventions.links.isdisjoint(plain_words(text))
        are_noun_phrases = has_no_links or all(map(self.has_article, items))
        return mean(sizes) <= (2.5 if are_noun_phrases else 1.75)

    def is_run_of_words(self, item: str) -> bool:
        """`cat dog hen` and `le chat le chien` are, but `pomme de terre` is one phrase."""
        words = [ENGLISH.fold(word) for word in WORD.findall(self.bare(item))]
        is_linked = not self.conventions.links.isdisjoint(words[1:-1])
        if words[:1] == ["se"] and words.count("se") == 1:
            return False  # se brosser les dents
        if len(words) == LONGEST_PHRASE and is_linked:
            return words[1] in self.conventions.articles
        return len(words) >= LONGEST_PHRASE + 2 * is_linked

    def split_run(self, item: str) -> list[str]:
        """Its words, each with its article and its brackets."""
        words: list[str] = []
        for word in re.findall(r"(?:[(\[][^()\[\]]*[)\]]|\S)+", item):
            before = ENGLISH.fold(words[-1]) if words else ""
            articles = self.conventions.articles | {"se"}
            if (before in articles and word.lower() not in articles) or (before and word[0] == "("):
                words[-1] += f" {word}"
            else:
                words.append(word)
        return words

    def _forms(self, item: str, drop_elisions: bool) -> tuple[list[str], str]:
        """The word, then the forms that its brackets make; and any clue in them."""
        base = self.bare(item)
        if drop_elisions:
            base = _ELISION.sub("", base)
        forms, clue = [base], ""
        for bracket in _BRACKETS.finditer(item):
            inside = _LABEL_OF_A_FORM.sub("", bracket[1].strip())
            parts = split_items(inside)
            before, after = item[: bracket.start()], item[bracket.end() :]
            is_attached = bracket[0][0] == "(" and before[-1:].isalpha()
            is_on_article = before.strip().lower() in self.conventions.articles  # un(e) élève
            if after[:1].isalpha() and inside.rstrip("-").isalpha():  # (un)happy, colo(u)r
                forms.append(self.bare(before + inside.rstrip("-") + after))
            elif bracket[0].startswith(" ["):
                continue  # A sound: [o]
            elif not parts or is_on_article or self._is_only_articles(inside, is_attached):
                continue
            elif len(inside) <= 2 and inside.istitle() and not base.isupper():
                clue = inside  # Sulphur (S)
            elif inside[0] == base[-1:] and self._is_everyday(base + inside):
                forms.append(base + inside)  # hop (ped)
            elif all(self._is_ending(part, is_bracketed=True) for part in parts):
                forms += [self._with_ending(base, _trimmed(part)) for part in parts]
            elif self.is_grammar(parts[0]) or re.search(r"^\d|[>→]", inside):
                continue  # (n.m.) or (e>ie)
            elif all(self._is_form_of(part, item) for part in parts):
                forms += map(self.bare, parts)
            elif is_attached and " " not in "".join(parts):
                forms += [self._with_ending(base, _trimmed(part)) for part in parts]
            else:
                clue = inside
        return forms, clue

    def _is_form_of(self, other: str, item: str) -> bool:
        """`cheval (chevaux)`, or with both articles, `un œil (des yeux)`."""
        word = self.bare(other)
        base = self.bare(item)
        is_alike = len(word) > 2 and (word[:2] == base[:2] or are_forms_of_one_word(word, base))
        have_articles = self.has_article(other) and self.has_article(item)
        have_articles = have_articles and not other.startswith((item.split()[0] + " ", "de "))
        return word.isalpha() and self.is_known(word) and (is_alike or have_articles)

    def _is_only_articles(self, text: str, is_attached: bool) -> bool:
        """`chat (le)` notes an article, but `gentil(le)` has an ending."""
        articles = self.conventions.articles | self.conventions.particles | {"l", "de", "se"}
        return not is_attached and (articles.issuperset(plain_words(text)) or text in ("s'", "s’"))

    def _is_spare_article(self, item: str, following: str) -> bool:
        """The first of `el/la estudiante`."""
        return item.lower() in self.conventions.articles and self.has_article(following)

    def _is_ending(self, item: str, is_bracketed: bool = False) -> bool:
        ending = without_brackets(item)
        if re.fullmatch(r"-[^\W\d_]+\.?", ending):
            return True
        if ENGLISH.fold(ending) not in self.conventions.endings:
            return False
        # In `care, less, the, a` each is a word.
        is_word = ending in self.conventions.links or self._is_everyday(ending)
        return is_bracketed or ending == "e" or not (is_word or len(ending) < 3)

    def _with_ending(self, base: str, ending: str) -> str:
        """An ending may take the place of some letters. The word list says how many."""
        stems = [base, base[:-1], base[:-1] + "i", base + base[-1:]]
        stems += [base[:-cut] for cut in range(2, len(ending) + 1) if len(base) - cut > 1]
        fold = self.lexicon.language.fold
        for is_word in (self.lexicon.is_familiar, self.lexicon.accepts):
            for stem in stems:
                if (played := fold(stem + ending)) != fold(base) and is_word(played):
                    # inglés/esa loses its accent.
                    moves_accent = re.search("[áéíóú][ns]$", base) and base.islower()
                    spelt = self.lexicon.spelt(played)
                    return spelt if moves_accent and spelt.endswith(ending) else stem + ending
        return (base[:-1] if base[-1:] == "o" and ending[:1] == "a" else base) + ending

    def _without_article(self, text: str) -> str:
        first, _, rest = re.sub(r"^de (?=la )", "", text).partition(" ")
        is_name = first.istitle() and rest.istitle() and not self._is_everyday(rest)
        if not rest or is_name or ENGLISH.fold(text) in self.conventions.set_phrases:
            return text
        is_article = first.lower() in self.conventions.articles | self.conventions.particles
        return rest if is_article else text

    def _is_everyday(self, text: str) -> bool:
        return self.lexicon.is_familiar(as_played(text, self.lexicon.language))

    def _without_grammar(self, text: str) -> str:
        """`maison n.f.` and `obéir à qqn` have their notes with no brackets."""
        text = re.sub(r"(?:(?: à| de)? (?:qqn|qq?ch|qn|sth|sb)\b\.?)+$", "", text)
        note = re.search(r"(?:\s+(?:\w{1,4}\.)+\w?|\s+n[mf])+$", text)
        return text[: note.start()] if note and self.is_grammar(note[0]) else text


def _is_feminine_of(base: str, item: str) -> bool:
    """A dictionary writes `mezquino, na`."""
    return base[-1] == "o" and len(base) > 4 and without_brackets(item) == f"{base[-2]}a"


def _trimmed(text: str) -> str:
    """From its first letter or digit to its last, with single spaces."""
    words = list(WORD.finditer(text))
    return " ".join(text[words[0].start() : words[-1].end()].split()) if words else ""
