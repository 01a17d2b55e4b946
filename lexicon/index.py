"""The lexicon that games ask about words. Plain Python, and never changed once made."""

from collections.abc import Callable, Hashable, Iterable, Mapping
from functools import cached_property, lru_cache, wraps
from typing import Self, TypeVar, cast
from weakref import WeakKeyDictionary, ref

from lexicon.graph import Node, build_graph, patch_graph
from lexicon.language import Language
from lexicon.languages import ENGLISH
from lexicon.packed import Spellings, Statuses
from lexicon.words import ACCEPTED, ASKABLE, FAMILY, GENERAL, Audience, Status, WordListError

K = TypeVar("K", bound=Hashable)
T = TypeVar("T")

# No sensitive word is familiar, so its frequency has to say whether people know it.
WELL_KNOWN_FREQUENCY = 2.5


class Lexicon:
    def __init__(
        self,
        statuses: Mapping[str, Status],
        frequencies: Mapping[str, float] | None = None,
        *,
        source: str = "the word lists",
        load_graph: Callable[[], Node] | None = None,
        regional: frozenset[str] = frozenset(),
        audience: Audience = GENERAL,
        language: Language = ENGLISH,
        spellings: Mapping[str, str] | None = None,
        themes: str = "",
    ) -> None:
        self.statuses = statuses if isinstance(statuses, Statuses) else Statuses(statuses)
        self.frequencies = frequencies or {}
        self.source = source
        # Well-known words whose spelling differs by country.
        self.regional = regional
        self.audience = audience
        self.language = language
        # Only the words that are not spelt as they are played.
        self.spellings = (
            spellings if isinstance(spellings, Spellings) else Spellings(spellings or {})
        )
        # The text of themes.txt, for a game to parse.
        self.themes = themes
        self._load_graph = load_graph or (lambda: build_graph(self.words(*audience.accepted)))

    @classmethod
    def of(cls, language: Language = ENGLISH, /, **words_by_status: Iterable[str]) -> Self:
        """A small lexicon, spelled out: `Lexicon.of(familiar=["tea"], valid=["eta"])`."""
        spelt = {w: Status(status) for status, words in words_by_status.items() for w in words}
        return cls(
            {language.fold(word): status for word, status in spelt.items()},
            language=language,
            spellings={language.fold(word): word for word in spelt if not language.is_word(word)},
        )

    def spelt(self, word: str) -> str:
        """A played word as a page shows it: `cancion` becomes `canción`."""
        return self.spellings.get(word, word)

    def status(self, word: str) -> Status | None:
        return self.statuses.get(word)

    def accepts(self, word: str) -> bool:
        return self.statuses.get(word) in self.audience.accepted

    def is_familiar(self, word: str) -> bool:
        return self.statuses.unpacked.get(word) is Status.FAMILIAR

    def is_rare(self, word: str) -> bool:
        """Whether to mark the word as rare. Some are well known, though no puzzle asks for them."""
        if self.statuses.unpacked.get(word) is Status.SENSITIVE:
            return self.frequency(word) < WELL_KNOWN_FREQUENCY
        return not self.is_familiar(word) and word not in self.regional

    def is_listable(self, word: str) -> bool:
        """Whether a game may show this word to someone who did not enter it."""
        return self.statuses.get(word) in self.audience.listable

    def is_askable(self, word: str) -> bool:
        """Whether a puzzle may need this word, hint at it or make a feature of it."""
        return self.statuses.get(word) in ASKABLE

    def is_censored(self, word: str) -> bool:
        """Whether the word is kept from every player, even the one who entered it."""
        return self.statuses.unpacked.get(word) in self.audience.censored

    def frequency(self, word: str) -> float:
        """The word's Zipf frequency (3 is once in a million words), or 0 if unmeasured."""
        return self.frequencies.get(word, 0.0)

    def words(self, *statuses: Status) -> list[str]:
        return self.statuses.having(*statuses)

    @cached_property
    def familiar(self) -> tuple[str, ...]:
        return tuple(self.words(Status.FAMILIAR))

    @cached_property
    def quiet(self) -> frozenset[str]:
        return frozenset(self.words(Status.QUIET))

    @cached_property
    def unlistable(self) -> frozenset[str]:
        """The words that may be in the graph but are not listable.

        Small enough to stay in the processor's cache, which `statuses` is not.
        """
        return frozenset(word for word in self.unaskable if not self.is_listable(word))

    @cached_property
    def unaskable(self) -> frozenset[str]:
        """The words that may be in the graph but are not askable."""
        return frozenset(self.words(*ACCEPTED - ASKABLE))

    @cached_property
    def graph(self) -> Node:
        """Every accepted word, listable or not."""
        graph = self._load_graph()
        # The loader may hold an older lexicon, which would hold the one before, and so on.
        self._load_graph = lambda: graph
        return graph

    @cached_property
    def for_family(self) -> "Lexicon":
        """This lexicon as a family site would have it. The two share their lists."""
        if self.audience == FAMILY:
            return self
        return Lexicon(
            self.statuses,
            self.frequencies,
            source=self.source,
            load_graph=lambda: patch_graph(self.graph, add=(), remove=self.quiet),
            regional=self.regional,
            audience=FAMILY,
            language=self.language,
            spellings=self.spellings,
            themes=self.themes,
        )

    def with_decisions(
        self, decisions: Mapping[str, Status | None], spellings: Mapping[str, str] | None = None
    ) -> "Lexicon":
        """This lexicon, with other statuses and spellings laid over it. None takes a word out."""
        if not decisions:
            return self

        def load_graph() -> Node:
            accepted = self.audience.accepted
            add = [w for w, now in decisions.items() if now in accepted and not self.accepts(w)]
            remove = [w for w, now in decisions.items() if now not in accepted and self.accepts(w)]
            return patch_graph(self.graph, add=add, remove=remove)

        return Lexicon(
            self.statuses.updated(decisions),
            self.frequencies,
            source=self.source,
            load_graph=load_graph,
            regional=self.regional,
            audience=self.audience,
            language=self.language,
            spellings=self.spellings.updated(spellings or {}),
            themes=self.themes,
        )

    def too_small(self, list_name: str, need: str) -> WordListError:
        return WordListError(f"{list_name}.txt in {self.source} is too small: {need}.")


def per_lexicon(compute: Callable[[Lexicon], T]) -> Callable[[Lexicon], T]:
    """Remember what a function derives from a lexicon, for as long as that lexicon lives."""
    results: WeakKeyDictionary[Lexicon, T] = WeakKeyDictionary()

    @wraps(compute)
    def remembered(lexicon: Lexicon) -> T:
        if lexicon not in results:
            results[lexicon] = compute(lexicon)
        return results[lexicon]

    return remembered


def lru_per_lexicon(compute: Callable[[K, Lexicon], T]) -> Callable[[K, Lexicon], T]:
    """As `lru_cache`, but it keeps no lexicon alive."""

    @lru_cache(maxsize=4096)
    def remembered(key: K, lexicon: ref[Lexicon]) -> T:
        return compute(key, cast("Lexicon", lexicon()))

    return lambda key, lexicon: remembered(key, ref(lexicon))


@per_lexicon
def familiar_graph(lexicon: Lexicon) -> Node:
    return build_graph(lexicon.familiar)
