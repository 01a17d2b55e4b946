"""A pupil's first name and surname, and how much of them the class's page of names needs."""

from collections import defaultdict
from itertools import pairwise, zip_longest
from typing import NamedTuple

from puzzles.teaching.classes.models import plain_name


class Name(NamedTuple):
    first: str
    surname: str = ""

    def __str__(self) -> str:
        return f"{self.first} {self.surname}".strip()

    def forms_among(self, plain_names: list[str]) -> list[str]:
        """Those that are the first name, with all, some or none of the surname."""
        first, whole = plain_name(self.first), plain_name(str(self))
        return [each for each in plain_names if whole.startswith(each) and each.startswith(first)]


def guess_surname(text: str) -> Name:
    """It is the last words if they are in capitals, and otherwise all but the first."""
    words = text.split()
    capitals = next((n for n, word in enumerate(words) if word.isupper() and len(word) > 1), 0)
    cut = capitals or 1
    surname = " ".join(words[cut:])
    # "Sam L." and "Student 12" are short already.
    return (
        Name(" ".join(words[:cut]), surname) if sum(map(str.isalpha, surname)) > 1 else Name(text)
    )


def first_names(names: list[Name]) -> list[str]:
    """Those who share one also get as few letters of their surnames as tell them apart."""
    surnames = defaultdict(set)
    for name in names:
        surnames[plain_name(name.first)].add(plain_name(name.surname))
    letters: dict[tuple[str, str], int] = defaultdict(int)
    for first, shared in surnames.items():
        for pair in pairwise(sorted(shared)):
            for surname in pair:
                letters[first, surname] = max(letters[first, surname], _first_difference(*pair) + 1)
    return [
        str(Name(first, surname[: letters[plain_name(first), plain_name(surname)]]))
        for first, surname in names
    ]


def _first_difference(one: str, other: str) -> int:
    return next(n for n, (a, b) in enumerate(zip_longest(one, other)) if a != b)
