"""Which of a word's forms may follow it into a decision without a second thought."""

from django.conf import settings

from lexicon.dictionary.definitions import NEVER_INFLECTED, has_dictionary
from lexicon.dictionary.morphology import known_bases
from lexicon.dictionary.wordnet import Part, open_wordnet


def is_mere_form(form: str, word: str) -> bool:
    """Whether one of the word's forms means nothing else: "bores" for "bore", but not "boring"."""
    if not has_dictionary():
        return False
    wordnet = open_wordnet(settings.WORDNET_DIR)
    # Without a dictionary there is no telling.
    if form in NEVER_INFLECTED or not wordnet.knows("word", Part.NOUN):
        return False
    return all(base == word for base, _ in known_bases(form, wordnet))
