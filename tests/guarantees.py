"""What each game's `guarantees.py` checks its deals with."""

from decimal import ROUND_HALF_UP, Decimal
from functools import cache
from statistics import median

NUMBERS = range(1, 601)


def half_up(total, percent):
    return int((Decimal(total) * percent / 100).quantize(1, ROUND_HALF_UP))


def near(values, expected):
    return abs(median(values) - expected) <= 0.15 * expected


@cache
def familiar_by_letters(lexicon):
    groups = {}
    for word in lexicon.familiar:
        groups.setdefault(frozenset(word), []).append(word)
    return groups


def familiar_within(letters, centre, lexicon):
    subsets = [frozenset(centre)]
    for letter in set(letters) - {centre}:
        subsets += [subset | {letter} for subset in subsets]
    return sorted(w for subset in subsets for w in familiar_by_letters(lexicon).get(subset, ()))
