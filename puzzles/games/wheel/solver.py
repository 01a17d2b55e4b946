"""Finds every word in a wheel."""

from collections import Counter

from lexicon.index import Lexicon
from lexicon.language import Language
from lexicon.languages import ENGLISH
from lexicon.lines import grid_lines, spells_censored_word
from puzzles.games.wheel.rules import SHORTEST_WORD, TILES, Board, points, targets_for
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


def read_wheel(text: str, language: Language = ENGLISH) -> str:
    letters = read_letters(text, language)
    if len(letters) != TILES:
        raise BadBoard(
            gettext("A wheel has %(needed)s letters, the centre included, not %(given)s.")
            % {"needed": TILES, "given": len(letters)}
        )
    return letters


def solve(letters: str, centre: str, lexicon: Lexicon) -> list[Answer]:
    words = listable_words(Counter(letters), centre, SHORTEST_WORD, lexicon)
    answers = (Answer(word, points(word), lexicon.is_familiar(word)) for word in words)
    return longest_first(answers, lexicon.language)


def solve_custom(letters: str, centre: str, lexicon: Lexicon) -> Solved:
    """Solves a wheel that someone typed in, and makes it a playable board."""
    answers = solve(letters, centre, lexicon)
    pool = familiar_pool(answers)
    source = next((word for word in pool if len(word) == TILES), "")
    layout = custom_layout(
        letters, centre, lambda each: spells_censored_word(grid_lines(each), lexicon)
    )
    board = Board(layout, source, pool, targets_for(pool))
    return Solved("standard", board, answers, playable=bool(pool))


FORM = SolverForm(rack_fields(read_wheel), solve_custom, LetterUse.AT_MOST_ONCE)
