"""Each solver against a brute-force one, on random small lexicons."""

from collections import Counter
from itertools import pairwise, product
from math import isqrt

from hypothesis import given
from hypothesis import strategies as st

from lexicon.index import Lexicon
from lexicon.words import Status
from puzzles.games.hive import solver as hive
from puzzles.games.hunt import solver as hunt
from puzzles.games.wheel import solver as wheel
from puzzles.kit import FamiliarPools, spell


def lexicons(alphabet, longest):
    words = st.text(alphabet, min_size=2, max_size=longest)
    return st.dictionaries(words, st.sampled_from(Status), min_size=20, max_size=60).map(Lexicon)


def listable(lexicon):
    return lexicon.words(Status.FAMILIAR, Status.VALID, Status.SENSITIVE)


def fits_grid(word, grid):
    side = isqrt(len(grid))
    places = [[divmod(c, side) for c, tile in enumerate(grid) if tile == letter] for letter in word]
    return any(
        len(set(path)) == len(path)
        and all(abs(a - c) <= 1 and abs(b - d) <= 1 for (a, b), (c, d) in pairwise(path))
        for path in product(*places)
    )


@given(
    st.sampled_from([9, 16]).flatmap(lambda n: st.text("abcd", min_size=n, max_size=n)),
    lexicons("abcd", 5),
)
def test_hunt(grid, lexicon):
    answers = hunt.solve(grid, lexicon)
    expected = [word for word in listable(lexicon) if len(word) >= 3 and fits_grid(word, grid)]
    assert sorted(answer.word for answer in answers) == expected
    assert all(spell(grid, answer.trail) == answer.word for answer in answers)


@given(st.text("abcde", min_size=9, max_size=9), lexicons("abcde", 7))
def test_wheel(letters, lexicon):
    centre, tiles = letters[4], Counter(letters)
    expected = [w for w in listable(lexicon) if len(w) >= 3 and centre in w and Counter(w) <= tiles]
    assert sorted(answer.word for answer in wheel.solve(letters, centre, lexicon)) == expected
    familiar = tuple(filter(lexicon.is_familiar, expected))
    assert FamiliarPools(lexicon, 3).pool(tiles, centre) == familiar
    assert FamiliarPools(lexicon, 3).sizes(tiles)[centre] == len(familiar)


@given(st.permutations("abcdefgh"), lexicons("abcdefgh", 12))
def test_hive(order, lexicon):
    letters, centre = "".join(order[:7]), order[0]
    expected = [w for w in listable(lexicon) if len(w) >= 4 and centre in w and order[7] not in w]
    assert sorted(answer.word for answer in hive.solve(letters, centre, lexicon)) == expected
