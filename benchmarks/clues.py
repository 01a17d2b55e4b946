"""How many of the words that a year of dailies require have a clue, in each language.

A word counts each time that it is required. Letter Chute is slow to deal and asks for few words,
so one of its days is dealt in fifteen, and counts for them all. A year takes about three minutes.

To choose the language and the days, and save the words with their counts:
`python -m benchmarks.one benchmarks.clues es --days 365 --save required.txt`.
"""

import argparse
from collections import Counter
from datetime import timedelta
from pathlib import Path

from django.conf import settings
from django.utils import timezone

from benchmarks import figures
from lexicon.dictionary.clues import best_clue
from lexicon.index import Lexicon
from lexicon.languages import LANGUAGES
from lexicon.live import listed_lexicon
from puzzles.core.dealing import best_candidates, board_fields
from puzzles.core.kinds import DAILY
from puzzles.core.models import Puzzle
from puzzles.core.registry import Series, daily_series

CODES = [code for code, language in LANGUAGES.items() if not language.country]
CHUTE_STEP = 15


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("language", nargs="?", choices=CODES)
    parser.add_argument("--days", type=int, default=365)
    parser.add_argument("--save", type=Path, metavar="FILE")
    options = parser.parse_args()
    for code in [options.language] if options.language else CODES:
        required = measure(code, options.days)
        if options.save:
            lines = (f"{word} {count}\n" for word, count in required.most_common())
            options.save.write_text("".join(lines), encoding="utf-8")


def measure(code: str, days: int) -> Counter[str]:
    """Returns how often each word is required, as it is spelt."""
    language = settings.WORD_LANGUAGE = LANGUAGES[code]
    settings.WORDLISTS_DIR = settings.ASSETS_DIR / "wordlists" / language.folder
    lexicon = listed_lexicon()
    Puzzle.objects.all().delete()
    by_series = {each: required_words(each, days, lexicon) for each in daily_series().values()}
    required = sum(by_series.values(), Counter[str]())
    clued = {word for word in sorted(required) if best_clue(word, lexicon)}

    def percent(words: Counter[str]) -> float:
        return 100 * sum(words[word] for word in clued) / words.total()

    print(f"{language.name}, {days} days, {len(required):,} different words:")
    for series, words in by_series.items():
        print(f"  {series}: {percent(words):.1f}% of {words.total():,}")
    figures.at_least("  Required words that have a clue", percent(required), 90, "%")
    return Counter({lexicon.spelt(word): count for word, count in required.items()})


def required_words(series: Series, days: int, lexicon: Lexicon) -> Counter[str]:
    game, today = series.game, timezone.localdate()
    step = CHUTE_STEP if game.slug == "chute" else 1
    words: Counter[str] = Counter()
    for ahead in range(0, days, step):
        day = today + timedelta(days=ahead)
        board = next(best_candidates(game, day, lexicon, series.name))
        # Stored, so that later days keep clear of its words, but not rated.
        fields = {"kind": DAILY.name, "mode": series.mode, **board_fields(game, board)}
        Puzzle.objects.create(**series.lookup, date=day, **fields)
        # Word Hunt also counts rare words towards its par, but nobody is expected to find them.
        familiar = filter(lexicon.is_familiar, game.counted_words(board, lexicon))
        words.update(dict.fromkeys(familiar, min(step, days - ahead)))
    return words


if __name__ == "__main__":
    main()
