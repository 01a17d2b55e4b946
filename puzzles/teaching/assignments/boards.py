"""Shares a list's words among puzzles, and makes each board when it is first wanted."""

import re
from collections.abc import Collection, Iterable, Mapping, Sequence
from math import ceil
from typing import Any, NamedTuple

from django.db import transaction
from django.utils.translation import gettext

from lexicon.dictionary.masking import MASK, masked
from lexicon.index import Lexicon
from lexicon.live import current_lexicon
from lexicon.names import offending_word
from puzzles.core.dealing import board_fields
from puzzles.core.models import Puzzle
from puzzles.core.registry import all_games, games
from puzzles.kit import CannotMake, Game, Maker
from puzzles.kit.list_entries import as_played
from puzzles.kit.making import by_played_form, is_sensitive
from puzzles.teaching.assignments.models import KIND, Activity, Assignment


class LeftOutOfGame(NamedTuple):
    game: Game[Any]
    words: list[str]
    reason: str


def spelling_games() -> list[Game[Any]]:
    return [game for game in games().values() if game.maker and game.maker.spelling_words]


def why_left_out(word: str, slug: str, lexicon: Lexicon) -> str:
    """Empty if the game can be expected to use the word."""
    if is_sensitive(word, lexicon.for_family):
        return gettext("A word that can hurt, or has an adult sense, is kept out of puzzles.")
    return _maker(slug).fault(word, lexicon.for_family)


def split_into_puzzles(words: Sequence[str], slug: str, lexicon: Lexicon) -> list[list[str]]:
    """The words that the game can use, in as few puzzles as will do, of much the same size."""
    usable = [word for word in words if not why_left_out(word, slug, lexicon)]
    count = ceil(len(usable) / _maker(slug).spelling_words)
    return [usable[len(usable) * n // count : len(usable) * (n + 1) // count] for n in range(count)]


def planned_puzzles(
    assignment: Assignment, slug: str, puzzle_words: list[list[str]]
) -> list[Activity]:
    """Unsaved, and with no boards."""
    return [
        Activity(
            assignment=assignment,
            type=Activity.Type.PUZZLE,
            game=slug,
            words=words,
            part=part if len(puzzle_words) > 1 else 0,
        )
        for part, words in enumerate(puzzle_words, 1)
    ]


def plan_puzzles(assignment: Assignment, slug: str) -> None:
    """Adds puzzles for the words that are in none of the game's."""
    words = _unplaced(assignment, slug, Activity.objects.filter(assignment=assignment))
    puzzle_words = split_into_puzzles(words, slug, current_lexicon())
    Activity.objects.bulk_create(planned_puzzles(assignment, slug, puzzle_words))
    _renumber(assignment, slug)


def left_out_count(assignment: Assignment) -> int:
    """How many words `omissions` would name. Prefetch its words and activities."""
    activities = assignment.activities.all()
    return len({w for slug in assignment.games for w in _unplaced(assignment, slug, activities)})


def omissions(assignment: Assignment) -> list[LeftOutOfGame]:
    """The words that are in no puzzle of a chosen game, gathered by their reason."""
    lexicon, activities = current_lexicon(), assignment.activities.all()
    found: dict[tuple[str, str], list[str]] = {}
    for slug in assignment.games:
        for word in _unplaced(assignment, slug, activities):
            reason = why_left_out(word, slug, lexicon) or gettext("No board could be made with it.")
            found.setdefault((slug, reason), []).append(word)
    return [
        LeftOutOfGame(all_games()[slug], words, reason) for (slug, reason), words in found.items()
    ]


def make_puzzle(activity: Activity) -> None:
    """Words that find no room go into a further puzzle. If none does, the activity is deleted."""
    sentences, words = activity.assignment.spelling_list.sentences, activity.words
    # The search comes first, so that it holds no lock.
    made: list[tuple[Puzzle, list[str]]] = []
    while words and (puzzle := _board(activity.game, words, sentences)):
        used = set(puzzle.own_spellings.values())
        made.append((puzzle, [word for word in words if word in used]))
        words = [word for word in words if word not in used]

    with transaction.atomic():
        # Edits take this lock too. A whole class may open a new puzzle at once.
        Assignment.objects.select_for_update().filter(pk=activity.assignment_id).exists()
        unmade = Activity.objects.filter(pk=activity.pk, puzzle=None)
        if not unmade.exists():
            return
        for place, (puzzle, words) in enumerate(made):
            puzzle.save()
            if place:
                activity.assignment.activities.create(
                    type=activity.type, game=activity.game, words=words, puzzle=puzzle
                )
            else:
                unmade.update(words=words, puzzle=puzzle)
        if not made:
            unmade.delete()
        _renumber(activity.assignment, activity.game)


def respell(activity: Activity, listed: Collection[str]) -> None:
    """A made puzzle takes the new form of a word whose tiles are the same, such as `ice-cream`."""
    puzzle, lexicon = activity.puzzle, current_lexicon()
    assert puzzle
    others = Activity.objects.filter(assignment=activity.assignment_id, game=activity.game)
    placed = {word for each in others for word in each.words}
    unplaced = by_played_form((word for word in listed if word not in placed), lexicon)
    renamed = {
        old: unplaced[tiles]
        for tiles, old in puzzle.own_spellings.items()
        if old not in listed and tiles in unplaced
    }
    if renamed:
        activity.words = [renamed.get(word, word) for word in activity.words]
        activity.save(update_fields=["words"])
        spellings = puzzle.own_spellings.items()
        puzzle.own_spellings = {tiles: renamed.get(word, word) for tiles, word in spellings}
        puzzle.save(update_fields=["own_spellings"])


def as_clue(sentence: str, word: str, lexicon: Lexicon) -> str:
    """The sentence with blanks for the word and its relatives. Empty if it is unfit for a child."""
    if offending_word(sentence, lexicon.for_family):
        return ""
    # A sentence may write "ice-cream" for "ice cream", or use another apostrophe.
    spelt = r"\W?".join(map(re.escape, re.findall(r"\w+", word)))
    sentence = re.sub(rf"(?<!\w){spelt}(?!\w)", MASK, sentence, flags=re.IGNORECASE)
    language = lexicon.language
    parts = [language.fold(part) for part in re.findall(r"\w{3,}", word)]
    return masked(sentence, [as_played(word, language), *parts], language)


def _board(slug: str, words: Sequence[str], sentences: Mapping[str, str]) -> Puzzle | None:
    lexicon, maker = current_lexicon(), _maker(slug)
    try:
        made = maker.make(words, lexicon.for_family)
    except CannotMake:
        return None
    written = by_played_form(words, lexicon)
    spellings = {word: written[word] for word in made.theme}
    clues = {
        word: as_clue(sentences.get(as_written, ""), as_written, lexicon)
        for word, as_written in spellings.items()
    }
    return Puzzle(
        slug=slug,
        mode=made.mode,
        kind=KIND,
        own_words=[*made.theme],
        own_spellings=spellings,
        own_clues={word: clue for word, clue in clues.items() if clue},
        **board_fields(all_games()[slug], maker.for_spelling(made.board)),
    )


def _maker(slug: str) -> Maker[Any]:
    maker = all_games()[slug].maker
    assert maker
    return maker


def _unplaced(assignment: Assignment, slug: str, activities: Iterable[Activity]) -> list[str]:
    placed = {word for activity in activities if activity.game == slug for word in activity.words}
    return [word for word in assignment.spelling_list.sentences if word not in placed]


def _renumber(assignment: Assignment, slug: str) -> None:
    parts = list(Activity.objects.filter(assignment=assignment, game=slug))
    for part, activity in enumerate(parts, 1):
        activity.part = part if len(parts) > 1 else 0
    Activity.objects.bulk_update(parts, ["part"])
