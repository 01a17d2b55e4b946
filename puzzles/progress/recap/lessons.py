"""What a round can teach: the missed words that lay nearest to the player's own. Plain Python."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass
from enum import StrEnum

from lexicon.language import Language
from lexicon.languages import ENGLISH
from puzzles.kit import Answer

MAX_LESSONS = 3
MAX_WORDS_TAUGHT = 3
MAX_LETTERS_ADDED = 3
SHORTEST_STEM = 3


class Relation(StrEnum):
    """What joins a lesson's words to its `clue`."""

    LONGER = "longer"  # They add letters to one end of the clue, a word that was found.
    ANAGRAM = "anagram"  # They rearrange it.
    ENDING = "ending"  # They end in the clue, as no found word did.
    TILE = "tile"  # They run through the tile that the clue names.
    BEST = "best"  # Nothing: they are the best that were missed.


@dataclass(frozen=True)
class Lesson:
    relation: Relation
    clue: str
    words: Sequence[Answer]
    # Where on the grid the tile is.
    cell: int | None = None

    @property
    def points(self) -> int:
        return sum(answer.points for answer in self.words)


def lesson_of(
    relation: Relation, clue: str, answers: Iterable[Answer], cell: int | None = None
) -> Lesson:
    best = sorted(answers, key=lambda answer: -answer.points)[:MAX_WORDS_TAUGHT]
    if relation is Relation.LONGER:
        # Shortest first, so that each word can be seen to grow.
        best.sort(key=lambda answer: (len(answer.word), answer.word))
    return Lesson(relation, clue, best, cell)


def near_misses(
    found: Collection[str],
    missed: Sequence[Answer],
    not_clues: Collection[str] = (),
    language: Language = ENGLISH,
) -> list[Lesson]:
    """The best few, with no word taught twice. Found words in `not_clues` are never clues."""
    clues = [word for word in found if word not in not_clues]
    lessons = _best_of(_relatives(clues, missed), MAX_LESSONS)
    if found:
        # Words with an unused suffix score most, but the player came least near them: show last.
        kept = lessons[: MAX_LESSONS - 1]
        endings = _unused_endings(found, untaught(missed, lessons), language)
        if ending := _best_of(endings, 1):
            return kept + ending
    return lessons


def untaught(missed: Iterable[Answer], lessons: Iterable[Lesson]) -> list[Answer]:
    taught = {answer.word for lesson in lessons for answer in lesson.words}
    return [answer for answer in missed if answer.word not in taught]


Groups = dict[tuple[Relation, str], list[Answer]]


def _best_of(groups: Groups, count: int) -> list[Lesson]:
    chosen: list[Lesson] = []
    while groups and len(chosen) < count:
        lessons = (
            lesson_of(relation, clue, answers) for (relation, clue), answers in groups.items()
        )
        best = max(lessons, key=lambda lesson: (lesson.points, len(lesson.clue)))
        chosen.append(best)
        groups = {
            key: rest
            for key, answers in groups.items()
            if key[1] != best.clue and (rest := untaught(answers, [best]))
        }
    return chosen


def _relatives(found: Iterable[str], missed: Iterable[Answer]) -> Groups:
    words = set(found)
    by_letters = {_letters(word): word for word in sorted(words)}
    groups: Groups = defaultdict(list)
    for answer in missed:
        for stem in _stems(answer.word):
            if stem in words:
                groups[Relation.LONGER, stem].append(answer)
        if anagram := by_letters.get(_letters(answer.word)):
            groups[Relation.ANAGRAM, anagram].append(answer)
    return groups


def _stems(word: str) -> Iterator[str]:
    """What is left when a few letters, and less than half, come off one end."""
    for cut in range(1, min(MAX_LETTERS_ADDED, (len(word) - 1) // 2) + 1):
        yield from dict.fromkeys((word[:-cut], word[cut:]))


def _letters(word: str) -> str:
    return "".join(sorted(word))


def _unused_endings(found: Collection[str], missed: Sequence[Answer], language: Language) -> Groups:
    groups: Groups = {}
    for spelt in language.endings:
        ending = language.fold(spelt)
        if not any(word.endswith(ending) for word in found):
            shortest = SHORTEST_STEM + len(ending)
            words = [a for a in missed if a.word.endswith(ending) and len(a.word) >= shortest]
            # It takes two words to show a pattern.
            if len(words) > 1:
                groups[Relation.ENDING, spelt] = words
    return groups
