"""Deals a hive from the letters of a familiar pangram."""

from lexicon.index import Lexicon, per_lexicon
from puzzles.games.hive import rules
from puzzles.games.hive.rules import POOL_SIZES, Board, rack
from puzzles.kit import Dice, FamiliarPools, Source, fitting_sources, lay_out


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
    letters = lay_out(letter_set, centre, dice)
    while letters in pool:
        letters = lay_out(letter_set, centre, dice)
    return Board(letters, pool, rules.targets_for(pool))
