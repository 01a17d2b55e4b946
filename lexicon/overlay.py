"""A few words, such as names, that one puzzle accepts although the site does not."""

from collections import ChainMap
from collections.abc import Collection, Iterable, Mapping, MutableMapping
from functools import cached_property
from typing import cast

from lexicon.graph import Node, patch_graph
from lexicon.index import Lexicon
from lexicon.packed import Statuses
from lexicon.words import Status


class Overlay(Lexicon):
    """It copies no list and rebuilds no graph, so it is cheap enough to make for each move."""

    def __init__(self, base: Lexicon, own: frozenset[str], spellings: Mapping[str, str]) -> None:
        self.base = base
        self.own = own
        self.own_spellings = spellings
        # Only the first map of a chain is ever written to.
        listed = cast("MutableMapping[str, Status]", base.statuses.unpacked)
        unpacked = ChainMap(dict.fromkeys(own, Status.VALID), listed)
        self.statuses = Statuses(unpacked, base.statuses.blocks)

    def __getattr__(self, name: str) -> object:
        """Its frequencies, audience and the like are those of the lexicon beneath."""
        return getattr(self.base, name)

    def spelt(self, word: str) -> str:
        return self.own_spellings.get(word) or self.base.spelt(word)

    def is_rare(self, word: str) -> bool:
        return word not in self.own and self.base.is_rare(word)

    @cached_property
    def familiar(self) -> tuple[str, ...]:
        return self.base.familiar

    @cached_property
    def quiet(self) -> frozenset[str]:
        return self.base.quiet - self.own

    @cached_property
    def unlistable(self) -> frozenset[str]:
        return self.base.unlistable - self.own

    @cached_property
    def unaskable(self) -> frozenset[str]:
        return self.base.unaskable - self.own

    @cached_property
    def graph(self) -> Node:
        return patch_graph(self.base.graph, add=self.own, remove=())


def with_own_words(
    lexicon: Lexicon,
    words: Iterable[str],
    spellings: Mapping[str, str] | None = None,
    put_back: Collection[str] = (),
) -> Lexicon:
    """The lexicon, but these words may be asked for too.

    A censored word stays censored, unless its author has put it back and it is not blocked.
    """

    def is_allowed(word: str) -> bool:
        if word in put_back:
            return lexicon.status(word) is not Status.BLOCKED
        return not lexicon.is_censored(word)

    own = {word for word in words if not lexicon.is_familiar(word) and is_allowed(word)}
    spelt = dict(spellings or {})
    if not (own or spelt):
        return lexicon
    if isinstance(lexicon, Overlay):
        return Overlay(lexicon.base, lexicon.own | own, {**lexicon.own_spellings, **spelt})
    return Overlay(lexicon, frozenset(own), spelt)


def without_own_words(lexicon: Lexicon) -> Lexicon:
    """The base lexicon. Pass it to `per_lexicon` functions, since an overlay is short-lived."""
    return lexicon.base if isinstance(lexicon, Overlay) else lexicon
