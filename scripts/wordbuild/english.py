"""The English lists, from SCOWL."""

import fnmatch
import re
import unicodedata
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path

from .files import BuildError, Sources, render

# SCOWL sorts words into sizes: the smaller the size, the commoner the word.
ACCEPTED_SIZE = 80
# The bars below are set for these dialects. "english" holds the spellings that all share.
MEASURED_DIALECTS = frozenset({"english", "american"})
COUNTRIES = {"american": "US", "australian": "AU", "british": "GB", "canadian": "CA"}
EVERYWHERE = frozenset(COUNTRIES.values())
NAME_CATEGORIES = frozenset({"upper", "proper-names"})
MODERATED_ENTRY = r"!?[a-z*]+"


@dataclass(frozen=True)
class Scowl:
    words: frozenset[str]
    names: frozenset[str]
    sizes: Mapping[str, int]  # Only for words of the measured dialects.
    countries: Mapping[str, frozenset[str]]  # Where each spelling is standard, if anywhere.


@dataclass(frozen=True)
class Bar:
    """How common a word has to be, in both SCOWL and wordfreq."""

    size: int
    zipf: float

    def cleared_by(self, scowl: Scowl, zipf: Mapping[str, float]) -> set[str]:
        return {
            word
            for word, size in scowl.sizes.items()
            if size <= self.size and zipf.get(word, 0) >= self.zipf
        }


COMMON = Bar(size=35, zipf=2.5)
# Ten letters or more: only Letter Hive asks for these, and they are hard to spot.
LONG = Bar(size=35, zipf=2.9)
LONG_LENGTH = 10
# SCOWL's small sizes predate words such as "laptop" and "vegan".
FREQUENT = Bar(size=50, zipf=3.0)
# Whoever finds "hurry" tries "hurries", however seldom it is written.
INFLECTED = Bar(size=40, zipf=2.0)
INFLECTED_LENGTH = 7
STEM_ZIPF = 3.3


def build(scowl: Scowl, sources: Sources, zipf: Mapping[str, float]) -> dict[str, str]:
    """The text of each list, by file name."""
    additions = read_additions(sources)
    known = scowl.words | {entry.removeprefix("+") for entry in additions}
    blocked = select(sources, "blocked.txt", known)
    known |= read_plain_words(sources, "quiet.txt")
    accepted = known - blocked - read_known_words(sources, "not-words.txt", known)
    quiet = select(sources, "quiet.txt", accepted) & accepted
    sensitive = select(sources, "sensitive.txt", accepted) & (accepted - quiet)

    marked = {entry.removeprefix("+") for entry in additions if entry.startswith("+")}
    fit = accepted - quiet - sensitive - read_known_words(sources, "unfamiliar.txt", known)
    everyday = read_known_words(sources, "everyday.txt", known)
    judged = everyday | marked | read_known_words(sources, "well-known.txt", known)
    well_known = (common_words(scowl, zipf) | judged) & fit
    stems = {word for word in well_known if word in everyday or zipf.get(word, 0) >= STEM_ZIPF}
    well_known |= inflected_words(stems, scowl, zipf) & fit

    countries = {**scowl.countries, **read_spellings(sources, known)}
    regional = {word for word in well_known if countries.get(word, EVERYWHERE) != EVERYWHERE}
    frequencies = {word: f"{zipf[word]:.2f}" for word in accepted if word in zipf}
    return {
        "validation.txt": render(accepted, frequencies),
        "familiar.txt": render(well_known - regional, frequencies),
        "regional.txt": render(regional, {w: " ".join(sorted(countries[w])) for w in regional}),
        "sensitive.txt": render(sensitive, {}),
        "quiet.txt": render(quiet, {}),
        "blocked.txt": render(blocked, {}),
    }


def common_words(scowl: Scowl, zipf: Mapping[str, float]) -> set[str]:
    short = {word for word in COMMON.cleared_by(scowl, zipf) if len(word) < LONG_LENGTH}
    # wordfreq ignores case, so a word that is also a name may owe its frequency to the name.
    frequent = FREQUENT.cleared_by(scowl, zipf) - scowl.names
    return {word for word in short | frequent | LONG.cleared_by(scowl, zipf) if len(word) > 2}


def inflected_words(stems: Iterable[str], scowl: Scowl, zipf: Mapping[str, float]) -> set[str]:
    forms = {form for stem in stems for form in inflect(stem) if len(form) <= INFLECTED_LENGTH}
    return forms & INFLECTED.cleared_by(scowl, zipf)


def inflect(word: str) -> set[str]:
    """Every regular way to add -s, -ed or -ing. The caller keeps those that are words."""
    bases = {word.removesuffix("e"), word + word[-1]}
    forms = {base + ending for base in bases for ending in ("ed", "ing")}
    return forms | {plural(word), word + "ing", re.sub("y$", "ied", word)} - {word}


def plural(word: str) -> str:
    if re.search("[^aeiou]y$", word):
        return word[:-1] + "ies"
    return word + ("es" if word.endswith(("s", "x", "z", "ch", "sh")) else "s")


def read_scowl(folder: Path) -> Scowl:
    words: set[str] = set()
    names: set[str] = set()
    sizes: dict[str, int] = {}
    countries: dict[str, frozenset[str]] = {}
    for path in folder.glob("*-*.[0-9][0-9]"):  # Such as american-words.35
        dialect, category = path.stem.split("-", 1)
        size = int(path.suffix[1:])
        if size > ACCEPTED_SIZE:
            continue
        if category in NAME_CATEGORIES:
            names.update(entry.lower() for entry in read_entries(path))
        elif category == "words":
            plain = {entry for entry in read_entries(path) if re.fullmatch("[a-z]{2,}", entry)}
            words |= plain
            if dialect in MEASURED_DIALECTS:
                sizes |= {word: min(size, sizes.get(word, size)) for word in plain}
            if dialect == "english":
                countries |= dict.fromkeys(plain, EVERYWHERE)
            elif country := COUNTRIES.get(dialect):
                countries |= {word: countries.get(word, frozenset()) | {country} for word in plain}
    if not words:
        raise BuildError(f"SCOWL is not in {folder}. Run `apt install scowl`, or pass --scowl.")
    return Scowl(frozenset(words), frozenset(names), sizes, countries)


def read_entries(path: Path) -> list[str]:
    """The lines of a SCOWL file, without their accents."""
    try:
        text = unicodedata.normalize("NFD", path.read_text(encoding="utf-8"))
    except UnicodeDecodeError:
        raise BuildError(f"{path} is not UTF-8, as the files of Debian's scowl are.") from None
    return re.sub("[\u0300-\u036f]", "", text).split()


def read_additions(sources: Sources) -> set[str]:
    """The words to accept beyond SCOWL's. A well-known one keeps its leading +."""
    added = [f"added/{path.name}" for path in (sources.folder / "added").glob("*.txt")]
    return {
        entry for name in ["additions.txt", *added] for entry in sources.entries(name, r"\+?[a-z]+")
    }


def read_spellings(sources: Sources, known: frozenset[str]) -> dict[str, frozenset[str]]:
    """The countries of each word in spellings.txt, whose lines are such as `AU GB: tyre tyres`."""
    spellings: dict[str, frozenset[str]] = {}
    for line in sources.text("spellings.txt").splitlines():
        heading, _, words = line.partition(":")
        countries = frozenset(heading.split())
        sources.refuse("spellings.txt", "are not countries", countries - EVERYWHERE)
        spellings |= dict.fromkeys(words.split(), countries)
    sources.refuse("spellings.txt", "are unknown", spellings.keys() - known)
    return spellings


def read_plain_words(sources: Sources, name: str) -> set[str]:
    return {entry for entry in sources.entries(name, MODERATED_ENTRY) if entry.isalpha()}


def read_known_words(sources: Sources, name: str, known: frozenset[str]) -> frozenset[str]:
    words = sources.entries(name)
    sources.refuse(name, "are unknown", words - known)
    return words


def select(sources: Sources, name: str, known: frozenset[str]) -> frozenset[str]:
    """What a source names: `word` with its plural, `word*` as a pattern, less any `!word`."""
    chosen: set[str] = set()
    spared: set[str] = set()
    for entry in sources.entries(name, MODERATED_ENTRY):
        text = entry.removeprefix("!")
        words = fnmatch.filter(known, text) if "*" in text else [text, plural(text)]
        (spared if entry.startswith("!") else chosen).update(words)
    return frozenset(chosen - spared)
