"""Deals a wheel from a familiar nine-letter word."""

from collections import Counter
from dataclasses import dataclass

from lexicon.index import Lexicon, per_lexicon
from lexicon.lines import grid_lines, spells_censored_word
from puzzles.games.wheel import rules
from puzzles.games.wheel.rules import POOL_SIZES, TILES, Board
from puzzles.kit import Dice, FamiliarPools, Source, centre_of, fitting_sources, lay_out

# The tiles around the centre, clockwise, by their places in reading order.
RING = (0, 1, 2, 5, 8, 7, 6, 3)
MAX_LAYOUTS = 500


@dataclass(frozen=True)
class DealingTables:
    pools: FamiliarPools
    sources: dict[str, list[Source]]


@per_lexicon
def dealing_tables(lexicon: Lexicon) -> DealingTables:
    pools = FamiliarPools(lexicon, rules.SHORTEST_WORD)
    # Anagrams make the same wheel, so one word stands for them all.
    words = {
        "".join(sorted(word)): word
        for word in lexicon.familiar
        if len(word) == TILES and len(set(word)) >= rules.FEWEST_DIFFERENT_LETTERS
    }
    sizes = {word: pools.sizes(Counter(word)) for word in words.values()}
    return DealingTables(
        pools,
        {
            mode: fitting_sources(sizes, window, Dice("wheel", mode))
            for mode, window in POOL_SIZES.items()
        },
    )


def deal(mode: str, number: int, lexicon: Lexicon) -> Board:
    sources, window = dealing_tables(lexicon).sources[mode], POOL_SIZES[mode]
    if not sources:
        raise lexicon.too_small(
            "familiar", f"no nine-letter word makes a wheel of {window[0]} to {window[-1]} words"
        )
    dice = Dice("wheel", mode, number)
    word, centres = sources[number % len(sources)]
    centre = dice.pick(centres)
    pool = dealing_tables(lexicon).pools.pool(Counter(word), centre)
    whole = [answer for answer in pool if len(answer) == TILES]
    for _ in range(MAX_LAYOUTS):
        letters = lay_out(word, centre, dice)
        is_rude = spells_censored_word(grid_lines(letters), lexicon)
        if not is_rude and not any(gives_away(letters, answer) for answer in whole):
            return Board(letters, word, pool, rules.targets_for(pool))
    raise lexicon.too_small("familiar", f"wheel {number} has no layout that is fit to show")


def gives_away(letters: str, answer: str) -> bool:
    """Whether the answer can be read off: row by row, or either way round the ring."""
    twice_round = "".join(letters[place] for place in RING) * 2
    without_centre = (
        answer[:at] + answer[at + 1 :] for at in range(TILES) if answer[at] == centre_of(letters)
    )
    return letters == answer or any(
        rest in twice_round or rest[::-1] in twice_round for rest in without_centre
    )
