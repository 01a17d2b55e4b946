"""Finds every word in a hive."""

from lexicon.index import Lexicon
from lexicon.language import Language
from lexicon.languages import ENGLISH
from lexicon.lines import spells_censored_word
from puzzles.games.hive import dealer
from puzzles.games.hive.rules import LETTERS, SHORTEST_WORD, Board, points, rack, targets_for
from puzzles.kit import (
    Answer,
    BadBoard,
    LetterUse,
    Solved,
    SolverForm,
    custom_layout,
    familiar_pool,
    gettext,
    listable_words,
    longest_first,
    rack_fields,
    read_letters,
)


def read_hive(text: str, language: Language = ENGLISH) -> str:
    letters = read_letters(text, language)
    if len(letters) != LETTERS:
        raise BadBoard(
            gettext("A hive has %(needed)s letters, the centre included, not %(given)s.")
            % {"needed": LETTERS, "given": len(letters)}
        )
    if len(set(letters)) != LETTERS:
        raise BadBoard(
            gettext("A hive's %(needed)s letters must all be different.") % {"needed": LETTERS}
        )
    return letters


def solve(letters: str, centre: str, lexicon: Lexicon) -> list[Answer]:
    words = listable_words(rack(letters), centre, SHORTEST_WORD, lexicon)
    answers = (Answer(word, points(word), lexicon.is_familiar(word)) for word in words)
    return longest_first(answers, lexicon.language)


def solve_custom(letters: str, centre: str, lexicon: Lexicon) -> Solved:
    """Solves a hive that someone typed in, and makes it a playable board."""
    answers = solve(letters, centre, lexicon)
    pool = familiar_pool(answers)
    layout = custom_layout(
        letters, centre, lambda each: spells_censored_word(dealer.lines(each), lexicon)
    )
    board = Board(layout, pool, targets_for(pool))
    return Solved("standard", board, answers, playable=bool(pool))


FORM = SolverForm(rack_fields(read_hive), solve_custom, LetterUse.ANY_NUMBER_OF_TIMES)
