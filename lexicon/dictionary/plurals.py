"""The inflections that a language's definition gives, for those that have no dictionary here."""

from lexicon.index import Lexicon


def plain_inflections(word: str, lexicon: Lexicon) -> list[str]:
    """The word's singular or plural, going by its ending, if that has any status in the lexicon."""
    language = lexicon.language
    plurals = [
        word.removesuffix(singular) + plural
        for plural, singular in language.plurals.items()
        if word.endswith(singular)
    ]
    return sorted(set(filter(lexicon.status, [*plurals, *language.singulars(word)])))
