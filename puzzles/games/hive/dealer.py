"""Deals a hive from the letters of a familiar pangram."""

from lexicon.index import Lexicon, per_lexicon
from lexicon.lines import spells_censored_word
from puzzles.games.hive import rules
from puzzles.games.hive.rules import POOL_SIZES, Board, rack
from puzzles.kit import Dice, FamiliarPools, Source, fitting_sources, lay_out

# The three lines through the centre, by the tiles' places in rows of two, three and two.
LINES = ((2, 3, 4), (0, 3, 6), (1, 3, 5))
MAX_LAYOUTS = 500


@per_lexicon
def pools(lexicon: Lexicon) -> FamiliarPools:
    return FamiliarPools(lexicon, rules.SHORTEST_WORD)


@per_lexicon
def sources(lexicon: Lexicon) -> list[Source]:
    # With it, half of the words would be the plurals of the rest.
    never_dealt = set(lexicon.language.plural_letter)
    letter_sets = {
        "".join(sorted(set(word)))
        for word in lexicon.familiar
        if never_dealt.isdisjoint(word) and rules.is_pangram(word)
    }
    sizes = {letters: pools(lexicon).sizes(rack(letters)) for letters in sorted(letter_sets)}
    return fitting_sources(sizes, POOL_SIZES, Dice("hive"))


def deal(mode: str, number: int, lexicon: Lexicon) -> Board:
    fitting = sources(lexicon)
    if not fitting:
        raise lexicon.too_small(
            "familiar", f"no pangram makes a hive of {POOL_SIZES[0]} to {POOL_SIZES[-1]} words"
        )
    dice = Dice("hive", mode, number)
    letter_set, centres = fitting[number % len(fitting)]
    centre = dice.pick(centres)
    pool = pools(lexicon).pool(rack(letter_set), centre)
    for _ in range(MAX_LAYOUTS):
        letters = lay_out(letter_set, centre, dice)
        if letters not in pool and not spells_censored_word(lines(letters), lexicon):
            return Board(letters, pool, rules.targets_for(pool))
    raise lexicon.too_small("familiar", f"hive {number} has no layout that is fit to show")


def lines(letters: str) -> list[str]:
    return ["".join(letters[place] for place in line) for line in LINES]
