"""Every game keeps its promises in every language. The `languages` benchmark checks more deals."""

import pytest

from lexicon.languages import LANGUAGES
from puzzles.core.registry import games
from tests.chute.promises import check_chute
from tests.games import guaranteed_modes, own_module

NUMBERS = range(1, 21)
OTHERS = [language for language in LANGUAGES.values() if language.base != "en"]


@pytest.fixture(params=OTHERS, ids=lambda language: language.code)
def lexicon(request, speak):
    return speak(request.param)


@pytest.mark.parametrize(("slug", "mode"), guaranteed_modes())
def test_every_deal_keeps_its_guarantees(lexicon, slug, mode):
    own_module(slug, "guarantees").check(mode, lexicon, NUMBERS)


def test_every_chute_has_three_clears_in_familiar_words(lexicon):
    for number in NUMBERS:
        check_chute(games()["chute"].deal("standard", number, lexicon), lexicon)


@pytest.mark.parametrize("slug", games())
def test_enough_boards_are_fit_to_be_a_daily(lexicon, slug):
    game = games()[slug]
    boards = (game.deal(game.daily_mode, number, lexicon) for number in range(60))
    fit = (board for board in boards if not game.misfit(board, lexicon))
    assert len(list(zip(range(5), fit, strict=False))) == 5


def test_a_grid_holds_no_letter_that_the_language_avoids(lexicon):
    letters = {c for n in range(40) for c in games()["hunt"].deal("big", n, lexicon).letters}
    assert letters == set(lexicon.language.alphabet) - set("kqw")
