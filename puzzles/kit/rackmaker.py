"""Making a rack from an author's word, with a choice of centres."""

from abc import abstractmethod
from collections.abc import Collection, Sequence

from lexicon.index import Lexicon
from lexicon.lines import spells_censored_word
from lexicon.overlay import without_own_words
from puzzles.kit.dice import Dice
from puzzles.kit.making import CannotMake, Choice, LeftOut, Made, Maker, Order
from puzzles.kit.rackgame import RackBoardT
from puzzles.kit.racks import FamiliarPools, Rack, lay_out
from puzzles.kit.text import gettext

MAX_LAYOUTS = 50


class RackMaker(Maker[RackBoardT]):
    """One of the words gives the tiles. Any others that those tiles spell are asked for too."""

    max_words = 20
    # The size of pool that the suggested centre comes nearest to.
    ideal_pool: int

    @abstractmethod
    def rack_of(self, word: str) -> Rack: ...

    @abstractmethod
    def tiles_of(self, word: str) -> str:
        """The tiles that the word would give, or "" if it cannot make a board."""

    @abstractmethod
    def why_no_board(self, word: str) -> str: ...

    @abstractmethod
    def board(self, letters: str, source: str, pool: tuple[str, ...]) -> RackBoardT: ...

    @abstractmethod
    def gives_away(self, letters: str, answer: str) -> bool:
        """Whether the answer can be read off tiles in this order."""

    def lines(self, letters: str) -> list[str]:
        """The straight lines that tiles in this order are shown in."""
        return [letters]

    def mode_for(self, pool: Sequence[str]) -> str:
        return "standard"

    @property
    def choice_title(self) -> str:
        return gettext("Centre letter")

    def build(self, order: Order, lexicon: Lexicon) -> Made[RackBoardT]:
        sources = [word for word in order.words if self.tiles_of(word)]
        if not sources:
            raise CannotMake(self.guidance, (LeftOut(w, self.why_no_board(w)) for w in order.words))
        source = max(sources, key=lambda word: len(self._spelled(word, order.words)))
        spelled = self._spelled(source, order.words)
        pools = self._pools(source, spelled, lexicon)

        def appeal(centre: str) -> tuple[int, int]:
            return sum(centre in w for w in spelled), -abs(len(pools[centre]) - self.ideal_pool)

        centre = order.choice if order.choice in pools else max(pools, key=appeal)
        pool = pools[centre]
        theme = tuple(word for word in spelled if centre in word)
        return Made(
            self.mode_for(pool),
            self.board(self._layout(source, centre, pool, order.dice, lexicon), source, pool),
            theme,
            tuple(
                LeftOut(word, _why_left_out(word in spelled, source, centre))
                for word in order.words
                if word not in theme
            ),
            spare=tuple(word for word in pool if word not in theme),
            choices=tuple(Choice(each, each.upper(), words) for each, words in pools.items()),
            choice=centre,
        )

    def _spelled(self, source: str, words: Sequence[str]) -> list[str]:
        rack = self.rack_of(source)
        return [w for w in words if all(w.count(letter) <= rack.get(letter, 0) for letter in w)]

    def _pools(
        self, source: str, own: Sequence[str], lexicon: Lexicon
    ) -> dict[str, tuple[str, ...]]:
        rack = self.rack_of(source)
        familiar = FamiliarPools(without_own_words(lexicon), self.lengths[0])
        return {
            centre: tuple(sorted({*familiar.pool(rack, centre), *(w for w in own if centre in w)}))
            for centre in sorted(rack, key=lexicon.language.sort_key)
        }

    def _layout(
        self, source: str, centre: str, pool: Collection[str], dice: Dice, lexicon: Lexicon
    ) -> str:
        tiles = self.tiles_of(source)
        whole = [word for word in pool if len(word) == len(tiles)]
        fallback = ""
        for _ in range(MAX_LAYOUTS):
            letters = lay_out(tiles, centre, dice)
            if spells_censored_word(self.lines(letters), lexicon):
                continue
            if not lexicon.status(letters) and not any(self.gives_away(letters, w) for w in whole):
                return letters
            fallback = letters
        if not fallback:
            raise CannotMake(gettext("There is no good way to jumble its letters."))
        return fallback


def _why_left_out(is_spelled: bool, source: str, centre: str) -> str:
    if is_spelled:
        reason = gettext("It does not use the centre letter, %(letter)s.")
        return reason % {"letter": centre.upper()}
    return gettext("The letters of %(word)s do not spell it.") % {"word": source.upper()}
