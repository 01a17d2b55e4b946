"""Stores how many readers found each word of a daily, once the daily is over everywhere."""

from collections import Counter
from collections.abc import Iterable
from datetime import date

from django.db.models import F

from puzzles.core.models import Puzzle, Round
from puzzles.core.move_queries import load_history
from puzzles.core.registry import all_games
from puzzles.core.state import game_plays
from puzzles.editing.readership.counting import ON_ITS_DAY, counted_rounds
from puzzles.editing.readership.models import ALL_GAMES, DayTotal, WordCounts
from puzzles.progress.recap.find_rates import SAMPLE_SIZE, count_finders

# For each word: how many found it, and how many could have.
Counts = dict[str, tuple[int, int]]


def store_word_counts(first: date = date.min, last: date = date.max) -> None:
    """For each daily between these dates that has its total, and no word counts yet."""
    waiting = DayTotal.objects.filter(date__range=(first, last), players__gt=0, word_counts=None)
    for total in waiting.exclude(series=ALL_GAMES):
        slug, _, name = total.series.partition("/")
        daily = Puzzle.objects.filter(slug=slug, series_name=name, date=total.date).first()
        # An author's words are her own choice, and say nothing of the lists.
        is_dealt = daily and slug in all_games() and not daily.own_words
        required, rare = _count(daily) if daily and is_dealt else ({}, {})
        WordCounts.objects.get_or_create(total=total, defaults={"required": required, "rare": rare})


def _count(daily: Puzzle) -> tuple[Counts, Counts]:
    """Among the latest readers who got at least halfway to a win. A revealed word is not found."""
    game, board = daily.game, daily.board
    rounds = counted_rounds().filter(ON_ITS_DAY, puzzle=daily)
    keen = rounds.filter(goal__gt=0, goal__lte=2 * F("progress")).order_by("-pk")[:SAMPLE_SIZE]
    if not game.has_fixed_letters:
        return (_count_by_history(daily, keen) if game.has_clues(board) else {}), {}
    if not (sample := list(keen.values_list("pk", flat=True))):
        return {}, {}
    finders, lexicon = count_finders(sample), daily.lexicon
    required = set(game.counted_words(board, lexicon))
    rare = {answer.word for answer in game.answers(board, lexicon)} - required

    def counts(words: set[str]) -> Counts:
        return {word: (finders.get(word, 0), len(sample)) for word in sorted(words)}

    return counts(required), counts(rare)


def _count_by_history(daily: Puzzle, rounds: Iterable[Round]) -> Counts:
    """For a game in which a word can be locked, or another word can stand in for it."""
    finders: Counter[str] = Counter()
    readers: Counter[str] = Counter()
    lexicon = daily.lexicon
    for round_ in rounds:
        plays = game_plays(load_history(round_))
        entered = {play.word for play in plays}
        for word, history in daily.game.word_histories(daily.board, plays, lexicon).items():
            if not history.locked:
                readers[word] += 1
                finders[word] += not history.shown and (history.stand_in or word) in entered
    return {word: (finders[word], count) for word, count in readers.items()}
