"""Finds anagrams, and knows which questions would give a scramble away."""

from collections import Counter

from lexicon.index import Lexicon
from lexicon.language import Language
from lexicon.languages import ENGLISH
from puzzles.kit import (
    Answer,
    BadBoard,
    Field,
    LetterUse,
    Phrase,
    Query,
    Solved,
    SolverForm,
    gettext,
    has_every_letter,
    listable_words,
    read_letters,
    same_tiles,
)

MIN_LETTERS = 3
MAX_LETTERS = 15
# An ordinary board seldom holds a word this long by chance.
UNMISTAKABLE_LENGTH = 6
MIN_LETTERS_TO_HIDE_AMONG = 3


def read_tiles(text: str, language: Language = ENGLISH) -> str:
    letters = read_letters(text, language)
    if not MIN_LETTERS <= len(letters) <= MAX_LETTERS:
        raise BadBoard(
            gettext("A scramble has %(fewest)s to %(most)s letters, not %(given)s.")
            % {"fewest": MIN_LETTERS, "most": MAX_LETTERS, "given": len(letters)}
        )
    return letters


def solve(letters: str, lexicon: Lexicon) -> list[Answer]:
    """The words that use all the letters, familiar ones first."""
    words = listable_words(Counter(letters), "", len(letters), lexicon)
    answers = (Answer(word, len(word), lexicon.is_familiar(word)) for word in words)
    return sorted(answers, key=lambda answer: not answer.familiar)


def gives_away(query: Query, tiles: str) -> bool:
    """Whether a solver's answers would hold the word of these tiles, and not just by chance."""
    if query.use is LetterUse.ALL_AT_ONCE:
        return same_tiles(query.letters, tiles)
    # Rare letters make so few words that they hide nothing.
    others = set(query.letters) - set(tiles) - query.language.rare_letters
    stands_out = len(others) < MIN_LETTERS_TO_HIDE_AMONG
    if query.use is LetterUse.ANY_NUMBER_OF_TIMES:
        return stands_out and has_every_letter(query.letters, tiles)
    is_long = query.use is LetterUse.AT_MOST_ONCE and len(tiles) >= UNMISTAKABLE_LENGTH
    return (stands_out or is_long) and Counter(tiles) <= Counter(query.letters)


def _list_anagrams(letters: str, lexicon: Lexicon) -> Solved:
    return Solved("standard", None, solve(letters, lexicon), playable=False)


FORM = SolverForm(
    [Field("letters", Phrase("Letters"), read_tiles, Phrase("Finds the words that use them all."))],
    _list_anagrams,
    LetterUse.ALL_AT_ONCE,
)
