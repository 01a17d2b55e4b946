"""Deals a grid in five steps: plant, fill, repair, solve, reject."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import reduce
from operator import or_

from lexicon.index import Lexicon, familiar_graph, per_lexicon
from lexicon.lines import grid_lines, spells_censored_word
from puzzles.games.hunt import complete, rules
from puzzles.games.hunt.complete import CompleteBoard
from puzzles.games.hunt.rules import SETUPS, Board
from puzzles.games.hunt.solver import find_in_graph, find_words
from puzzles.kit import Dice, neighbours

MAX_TRIES = 500


@per_lexicon
def letter_bag(lexicon: Lexicon) -> str:
    """A tile for each percent that a letter has of the familiar words' letters, unless avoided."""
    counts = Counter("".join(w for w in lexicon.familiar if len(w) in rules.BAG_WORD_LENGTHS))
    total = counts.total() or 1
    return "".join(
        letter * max(1, (200 * counts[letter] + total) // (2 * total))
        for letter in lexicon.language.alphabet
        if letter not in lexicon.language.avoided
    )


@per_lexicon
def plantable_words(lexicon: Lexicon) -> list[str]:
    avoided = set(lexicon.language.avoided)
    return [
        w for w in lexicon.familiar if len(w) in rules.PLANTED_LENGTHS and avoided.isdisjoint(w)
    ]


def deal(mode: str, number: int, lexicon: Lexicon, plantable: Sequence[str] = ()) -> Board:
    plantable = plantable or plantable_words(lexicon)
    if mode == complete.MODE:
        return _deal_complete(number, lexicon, plantable)
    setup = SETUPS[mode]
    for letters, planted in _grids(mode, number, setup.side, lexicon, plantable):
        words = find_words(letters, lexicon)
        if len(words) >= setup.fewest_words and _use_every_cell(words.values(), letters):
            return Board(letters, planted, rules.par_for(words, setup), tuple(sorted(words)))
    raise lexicon.too_small(
        "validation", f"no grid of {MAX_TRIES} held the {setup.fewest_words} words Word Hunt needs"
    )


def _deal_complete(number: int, lexicon: Lexicon, plantable: Sequence[str]) -> CompleteBoard:
    sizes = complete.POOL_SIZES
    for letters, planted in _grids(complete.MODE, number, complete.SIDE, lexicon, plantable):
        familiar = find_in_graph(letters, familiar_graph(lexicon))
        pool = complete.pool_of(familiar, lexicon)
        if len(pool) in sizes and _use_every_cell((familiar[word] for word in pool), letters):
            words = tuple(sorted(find_words(letters, lexicon)))
            return CompleteBoard(letters, planted, len(pool), words, pool)
    raise lexicon.too_small(
        "familiar", f"no grid of {MAX_TRIES} held {sizes[0]} to {sizes[-1]} words to find"
    )


def _grids(
    mode: str, number: int, side: int, lexicon: Lexicon, plantable: Sequence[str]
) -> Iterator[tuple[str, str]]:
    """The letters and the planted word of each try that is fit to be seen."""
    if not plantable:
        avoided = ", ".join(lexicon.language.avoided.upper())
        need = f"Word Hunt needs a word of 5 to 7 letters without {avoided}"
        raise lexicon.too_small("familiar", need)
    for attempt in range(MAX_TRIES):
        dice = Dice("hunt", mode, number, attempt)
        planted = dice.pick(plantable)
        letters = _grid_around(planted, side, lexicon, dice)
        if not spells_censored_word(grid_lines(letters), lexicon):
            yield letters, planted


def _use_every_cell(cells_of_words: Iterable[int], letters: str) -> bool:
    return reduce(or_, cells_of_words) == (1 << len(letters)) - 1


def _grid_around(word: str, side: int, lexicon: Lexicon, dice: Dice) -> str:
    bag = letter_bag(lexicon)
    planted = dict(zip(_random_trail(len(word), side, dice), word, strict=True))
    grid = [planted.get(cell) or dice.pick(bag) for cell in range(side * side)]
    free_cells = [cell for cell in range(len(grid)) if cell not in planted]
    _repair_vowels(grid, free_cells, bag, lexicon.language.vowels, dice)
    return "".join(grid)


def _random_trail(length: int, side: int, dice: Dice) -> list[int]:
    trail: list[int] = []
    while len(trail) < length:
        onward = (
            [cell for cell in neighbours(side)[trail[-1]] if cell not in trail] if trail else []
        )
        # A trail that has walled itself in starts again.
        trail = [*trail, dice.pick(onward)] if onward else [dice.below(side * side)]
    return trail


def _repair_vowels(
    grid: list[str], free_cells: list[int], bag: str, vowels: str, dice: Dice
) -> None:
    fewest = -(-len(grid) * rules.FEWEST_VOWELS_IN_TEN // 10)
    most = len(grid) * rules.MAX_VOWELS_IN_TEN // 10
    for cell in dice.shuffled(free_cells):
        count = sum(letter in vowels for letter in grid)
        if fewest <= count <= most:
            return
        wants_vowel = count < fewest
        if (grid[cell] in vowels) != wants_vowel:
            grid[cell] = dice.pick([tile for tile in bag if (tile in vowels) == wants_vowel])
