"""Simulated players. They notice words by chance, choose among those, and never undo."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache
from operator import ne, sub

from lexicon.graph import Node, build_graph
from lexicon.index import Lexicon, per_lexicon
from lexicon.overlay import without_own_words
from lexicon.words import LISTABLE
from puzzles.games.chute.moves import Move, find_moves, is_stranded, moves_from, position_difficulty
from puzzles.games.chute.rules import Columns, drop, playable_grid, tile_count
from puzzles.kit import HOLE, SHORTEST_WORD, Dice, Trail


@dataclass(frozen=True)
class Policy:
    name: str
    playouts: int
    longest_word: int
    knows_rare_words: bool
    # The chance of seeing a word grows evenly between these two Zipf frequencies.
    unseen_below: float
    obvious_from: float
    # Each letter after the third, and each bend in the trail, multiplies that chance.
    per_letter: float
    per_bend: float
    # The player stops looking on seeing this many words.
    choices: int
    # What makes one of them appealing: luck, length, and the board that it leaves.
    randomness: float = 1.0
    length_preference: float = 0.0
    follow_ups_wanted: int = 0  # At 0 the player takes no care of the board.


NOVICE = Policy(
    name="novice",
    playouts=2000,
    longest_word=5,
    knows_rare_words=False,
    unseen_below=2.5,
    obvious_from=4.5,
    per_letter=0.8,
    per_bend=0.6,
    choices=1,
)
REGULAR = Policy(
    name="regular",
    playouts=2000,
    longest_word=7,
    knows_rare_words=True,
    unseen_below=2.2,
    obvious_from=4.0,
    per_letter=0.85,
    per_bend=0.85,
    choices=4,
    follow_ups_wanted=1,
)
STRATEGIC = Policy(
    name="strategic",
    playouts=1000,
    longest_word=9,
    knows_rare_words=True,
    unseen_below=2.2,
    obvious_from=3.5,
    per_letter=0.95,
    per_bend=0.95,
    choices=12,
    randomness=0.5,
    length_preference=0.3,
    follow_ups_wanted=4,
)
POLICIES = (NOVICE, REGULAR, STRATEGIC)

GLANCE = 0.9  # The chance of seeing an obvious, short, straight word in one look.
LOOKS = 3  # At each tile, before a player settles for fewer choices, or gives up.
UNMEASURED_FREQUENCY = 3.8  # Of a familiar word, in lists that have no frequencies.
RARE_WORD_FREQUENCY = 2.5  # At most: a word outside the familiar list may be frequent as a name.
LOOKS_REMEMBERED = 1000

# Picks the trail to play on a position, or None to stop.
Player = Callable[[Columns], Trail | None]


@dataclass(frozen=True)
class Playout:
    opening: Columns | None  # The position after the first move.
    tiles_left: int


def play_out(columns: Columns, player: Player) -> Playout:
    opening = None
    while any(columns) and (trail := player(columns)):
        columns = drop(columns, trail)
        opening = opening or columns
    return Playout(opening, tile_count(columns))


def uniform_player(lexicon: Lexicon, dice: Dice) -> Player:
    """The baseline: sees every accepted word, and plays any trail with the same chance."""

    @lru_cache(LOOKS_REMEMBERED)
    def trails_on(columns: Columns) -> list[Trail]:
        return [trail for _, trail, _ in find_moves(columns, lexicon.graph)]

    return lambda columns: dice.pick(trails) if (trails := trails_on(columns)) else None


def bends(trail: Trail) -> int:
    directions = list(map(sub, trail[1:], trail))
    return sum(map(ne, directions, directions[1:]))


def chance_of_seeing(word: str, policy: Policy, lexicon: Lexicon) -> float:
    """In one look, along a straight trail."""
    if lexicon.is_familiar(word):
        frequency = lexicon.frequency(word) or UNMEASURED_FREQUENCY
    elif policy.knows_rare_words and lexicon.is_listable(word):
        frequency = min(lexicon.frequency(word), RARE_WORD_FREQUENCY)
    else:
        return 0.0
    if not SHORTEST_WORD <= len(word) <= policy.longest_word:
        return 0.0
    ease = (frequency - policy.unseen_below) / (policy.obvious_from - policy.unseen_below)
    return GLANCE * min(max(ease, 0.0), 1.0) * policy.per_letter ** (len(word) - SHORTEST_WORD)


@dataclass(frozen=True)
class _Vocabulary:
    chances: dict[str, float]
    graph: Node


@per_lexicon
def _vocabularies(lexicon: Lexicon) -> dict[Policy, _Vocabulary]:
    words = [word for word in lexicon.frequencies if lexicon.status(word) in LISTABLE]
    vocabularies = {}
    for policy in POLICIES:
        chances = {
            word: chance
            for word in (*lexicon.familiar, *words)
            if (chance := chance_of_seeing(word, policy, lexicon))
        }
        vocabularies[policy] = _Vocabulary(chances, build_graph(chances))
    return vocabularies


class SimulatedPlayer:
    def __init__(self, policy: Policy, lexicon: Lexicon, dice: Dice) -> None:
        self._policy = policy
        self._lexicon = lexicon
        self._vocabulary = _vocabularies(without_own_words(lexicon))[policy]
        self._dice = dice
        self._words_from = lru_cache(LOOKS_REMEMBERED)(self._find_words_from)

    def __call__(self, columns: Columns) -> Trail | None:
        seen = self._look(playable_grid(columns))
        if not seen:
            return None
        longest = max(seen, key=len)
        if len(longest) == tile_count(columns):
            return longest
        if not self._policy.follow_ups_wanted:
            return self._dice.pick(seen)
        return self._choose_with_care(columns, seen)

    def _find_words_from(self, grid: str, cell: int) -> list[Move]:
        return moves_from(grid, cell, self._vocabulary.graph)

    def _look(self, grid: str) -> list[Trail]:
        """Glance at one tile after another for words that start there, until enough are seen."""
        chances, per_bend = self._vocabulary.chances, self._policy.per_bend
        roll = self._dice.random
        cells = [cell for cell, letter in enumerate(grid) if letter != HOLE]
        seen: dict[int, Trail] = {}
        for cell in sorted(cells, key=lambda _: roll()) * LOOKS:
            for word, trail, tiles in self._words_from(grid, cell):
                if roll() < chances[word] and roll() < per_bend ** bends(trail):
                    seen[tiles] = trail
            if len(seen) >= self._policy.choices:
                break
        return list(seen.values())

    def _choose_with_care(self, columns: Columns, seen: list[Trail]) -> Trail:
        """The most appealing move that leaves enough words, or else the one that leaves most."""
        results = {trail: drop(columns, trail) for trail in seen}
        best, most = seen[0], -1
        for trail in sorted(seen, key=lambda t: self._appeal(t, results[t]), reverse=True):
            follow_ups = self._follow_ups(results[trail])
            if follow_ups >= self._policy.follow_ups_wanted:
                return trail
            if follow_ups > most:
                best, most = trail, follow_ups
        return best

    def _appeal(self, trail: Trail, after: Columns) -> float:
        luck = self._policy.randomness * self._dice.random()
        length = self._policy.length_preference * len(trail)
        return luck + length - position_difficulty(after, self._lexicon.language)

    def _follow_ups(self, columns: Columns) -> int:
        """Familiar words that spare enough tiles for another, up to the number wanted."""
        if is_stranded(columns):
            return 0
        grid, tiles = playable_grid(columns), tile_count(columns)
        wanted = self._policy.follow_ups_wanted
        found = 0
        for cell in range(len(grid)):
            for word, _, _ in self._words_from(grid, cell):
                if self._lexicon.is_familiar(word):
                    found += tiles - len(word) >= SHORTEST_WORD
                    if found == wanted or len(word) == tiles:
                        return wanted
        return found
