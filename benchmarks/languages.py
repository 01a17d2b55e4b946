"""Spanish and French: each deal's guarantees, dealing times, and a served worker's memory."""

import asyncio
import gc
import re
import sys
import time
from importlib import import_module
from pathlib import Path
from statistics import median
from typing import Any

from django.conf import settings

from benchmarks import figures
from benchmarks.footprint import megabytes
from benchmarks.load import crowd, request
from lexicon.index import Lexicon
from lexicon.language import Language
from lexicon.languages import ENGLISH, LANGUAGES
from lexicon.lists import load_lists
from puzzles.core.registry import games
from puzzles.kit import Game
from tests.chute.promises import check_chute
from tests.support import scratch
from tests.support.harness import UNLIMITED, Site

NUMBERS = range(1, 201)
# English is here only to be compared with, so that a slow machine can be told from a slow dealer.
ENGLISH_NUMBERS = range(1, 51)
LISTS = settings.ASSETS_DIR / "wordlists"
# `letterloft`, but it logs each text file that it opens.
WATCHED = """
import sys
from puzzles.cli import main
def log(event, details):
    if event == "open" and str(details[0]).endswith(".txt"):
        print(f"Opened {details[0]}", file=sys.stderr)
sys.addaudithook(log)
main()
"""


def main() -> None:
    english = load(ENGLISH)
    usual = {
        (game, mode): median(deal(game, mode, english, ENGLISH_NUMBERS)[1])
        for game in games().values()
        for mode in game.modes
    }
    for language in (each for each in LANGUAGES.values() if each.base != ENGLISH.base):
        print(f"{language.name}, {len(NUMBERS)} deals of each, by processor time:")
        lexicon = load(language)
        for (game, mode), in_english in usual.items():
            measure_dealing(game, mode, lexicon, in_english)
        measure_worker(language)


def load(language: Language) -> Lexicon:
    lexicon = load_lists(LISTS / language.folder, language=language)
    for game in games().values():
        game.deal(game.daily_mode, 0, lexicon)
    # As the server does once it has loaded, so that no collection walks the lists.
    gc.freeze()
    return lexicon


def deal(
    game: Game[Any], mode: str, lexicon: Lexicon, numbers: range
) -> tuple[list[Any], list[float]]:
    """The boards, and the milliseconds that each took."""
    boards, took = [], []
    for number in numbers:
        began = time.process_time()
        boards.append(game.deal(mode, number, lexicon))
        took.append((time.process_time() - began) * 1000)
    return boards, took


def measure_dealing(game: Game[Any], mode: str, lexicon: Lexicon, in_english: float) -> None:
    boards, took = deal(game, mode, lexicon, NUMBERS)
    name = f"  {game} {mode}"
    if game.slug == "chute":
        for board in boards:
            check_chute(board, lexicon)
        figures.under(f"{name}, median", median(took), 300, " ms")
    else:
        import_module(f"tests.{game.slug}.guarantees").check(mode, lexicon, NUMBERS)
    figures.under(
        f"{name}, guarantees kept, median {median(took) / in_english:.1f}× English's, at p95",
        figures.percentile(took, 95),
        1000 if game.slug == "chute" else 25,
        " ms",
    )


def measure_worker(language: Language) -> None:
    folder = scratch.DATA_DIR / language.code
    site = Site(folder, workers=2, LETTERLOFT_LANGUAGE=language.code, **UNLIMITED)
    site.command = (sys.executable, "-c", WATCHED)
    pages = [
        request(f"/{slug}/{mode}/1/", None, "200 OK")
        for slug, game in games().items()
        for mode in game.modes
    ]
    with site:
        asyncio.run(crowd(site.port, [iter(pages) for _ in range(8)], 120))
        largest = max(map(megabytes, site.worker_ids()))
    figures.under("  The largest worker, shared pages included", largest, 200, " MB")

    opened = map(Path, re.findall(r"Opened (.+?\.txt)", site.log.read_text()))
    folders = {path.parent for path in opened if path.is_relative_to(LISTS)}
    if folders != {LISTS / language.folder}:
        raise RuntimeError(f"A site in {language.name} read lists from {folders}.")
    print("  It read only its own language's lists.")


if __name__ == "__main__":
    main()
