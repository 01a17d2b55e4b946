"""Keeps censored words from players, and blocked words out of the reviewers' queues."""

from collections.abc import Callable

from lexicon.dictionary.definitions import define
from lexicon.dictionary.edits import with_edits
from lexicon.dictionary.entries import Sense
from lexicon.dictionary.masking import LETTERS
from lexicon.index import Lexicon
from lexicon.live import site_language
from lexicon.words import Status


def is_blocked(word: str, lexicon: Lexicon) -> bool:
    return lexicon.status(word) is Status.BLOCKED


def screened(text: str, lexicon: Lexicon) -> str:
    """The text, with a dash in place of each censored word."""
    fold = lexicon.language.fold
    return LETTERS.sub(lambda run: "—" if lexicon.is_censored(fold(run[0])) else run[0], text)


def senses_to_show(word: str, lexicon: Lexicon) -> list[Sense]:
    """None for a word that is not accepted, since no list names every slur.

    An everyday or rare word hides its adult senses. A word listed for having them does not.
    """
    if not lexicon.accepts(word) or lexicon.is_censored(word):
        return []
    senses = with_edits(word, define(word, adult=not lexicon.is_askable(word)))
    return _free_of(lexicon.is_censored, [sense for sense in senses if not sense.hidden])


def senses_to_review(word: str, lexicon: Lexicon) -> list[Sense]:
    """Offensive senses come first, since they weigh most in a decision."""
    senses = with_edits(word, define(word, offensive=True))
    senses = _free_of(lambda each: is_blocked(each, lexicon), senses)
    return sorted(senses, key=lambda sense: not sense.offensive)


def _free_of(is_unfit: Callable[[str], bool], senses: list[Sense]) -> list[Sense]:
    return [
        sense
        for sense in senses
        if not any(map(is_unfit, [sense.base, *LETTERS.findall(site_language().fold(sense.text))]))
    ]
