"""Spanish and French: each deal's guarantees, dealing times, and a served worker's memory."""

import asyncio
import gc
import re
import sys
import time
from datetime import timedelta
from importlib import import_module
from pathlib import Path
from statistics import median
from typing import Any
from urllib.parse import quote

from django.conf import settings
from django.utils import timezone

from benchmarks import figures
from benchmarks.footprint import megabytes
from benchmarks.load import crowd, request
from lexicon.index import Lexicon
from lexicon.language import Language
from lexicon.languages import ENGLISH, LANGUAGES
from lexicon.lists import load_lists
from lexicon.words import Status
from puzzles.core.registry import daily_series, games
from puzzles.kit import Game
from tests.chute.promises import check_chute
from tests.games import winning_moves
from tests.operations.remote import Remote
from tests.support import scratch
from tests.support.harness import UNLIMITED, Site

NUMBERS = range(1, 201)
# English is here only to be compared with, so that a slow machine can be told from a slow dealer.
ENGLISH_NUMBERS = range(1, 51)
DECISIONS = 3
DESK = "/admin/previews/comingdaily/"
WORDS_A_ROUND = 20
SOLVER_BOARDS = {
    "hunt": "letters=serapitnalcodesr",
    "wheel": "letters=carteison&centre=a",
    "hive": "letters=cartein&centre=a",
    "scramble": "letters=carte",
}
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
    # One worker, so that it is the one to do all the work.
    folder = scratch.DATA_DIR / language.code
    site = Site(folder, workers=1, LETTERLOFT_LANGUAGE=language.code, **UNLIMITED)
    site.command = (sys.executable, "-c", WATCHED)
    lexicon = load_lists(LISTS / language.folder, language=language)

    def measure(when: str) -> None:
        [worker] = site.worker_ids()
        figures.under(f"  A worker, shared pages included, {when}", megabytes(worker), 200, " MB")

    with site:
        open_every_mode(site)
        measure("after the very first start")
    with site:
        open_every_mode(site)
        measure("after a restart")
        play_dailies(Remote(site).sign_up("player"), lexicon)
        measure("after each daily, its clues and definitions, and the solver")
        reviewer = Remote(site).sign_up("reviewer")
        site.manage("promote", "reviewer")
        for number, word in enumerate(lexicon.words(Status.VALID)[:DECISIONS], 2):
            make_familiar(reviewer, word)
            open_every_mode(site, number)
            play_dailies(Remote(site).sign_up(f"player{number}"), lexicon, days_ago=number)
        measure(f"after {DECISIONS} decisions by a reviewer, with all that again after each")
        preview_tomorrow(reviewer)
        measure("after an editor has also dealt and rated tomorrow's dailies")

    opened = map(Path, re.findall(r"Opened (.+?\.txt)", site.log.read_text()))
    folders = {path.parent for path in opened if path.is_relative_to(LISTS)}
    if folders != {LISTS / language.folder}:
        raise RuntimeError(f"A site in {language.name} read lists from {folders}.")
    print("  It read only its own language's lists.")


def open_every_mode(site: Site, number: int = 1) -> None:
    pages = [
        request(f"/{slug}/{mode}/{number}/", None, "200 OK")
        for slug, game in games().items()
        for mode in game.modes
    ]
    asyncio.run(crowd(site.port, [iter(pages) for _ in range(8)], 120))


def play_dailies(player: Remote, lexicon: Lexicon, days_ago: int = 0) -> None:
    """Plays each to its ending, with its clues and some definitions, then asks each solver."""
    day = timezone.localdate() - timedelta(days=days_ago)
    for key, series in daily_series().items():
        game, table = series.game, player.open(f"/{key}/daily/{day}/")
        board = game.load(table.board)
        table.send(kind="start")
        if game.has_clues(board):
            read(player, table.url.replace("moves", "hints") + "?word=0")
        for move in winning_moves(game, board, lexicon)[:WORDS_A_ROUND]:
            if table.verdict(**move) == "accepted":
                read(player, f"/words/{quote(move['word'])}/")
        table.send(kind="end")
        read(player, table.path)
    pages = [read(player, f"/{slug}/solver/?{letters}") for slug, letters in SOLVER_BOARDS.items()]
    # By chance a board may give one of this site's dailies away, and be refused.
    assert any("/words/" in page for page in pages)


def make_familiar(reviewer: Remote, word: str) -> None:
    page = f"/admin/lexicon/word/?q={quote(word)}"
    read(reviewer, page)
    reply = reviewer.post(page, {"words": word, "status": "familiar", "reason": "Benchmark"})
    assert reply.status == 302, reply.text


def preview_tomorrow(editor: Remote) -> None:
    tomorrow = timezone.localdate() + timedelta(days=1)
    for key in daily_series():
        read(editor, editor.post(f"{DESK}{key}/{tomorrow}/show/", {}).headers["Location"])
    read(editor, DESK)


def read(player: Remote, path: str) -> str:
    reply = player.request(path)
    assert reply.status == 200, (path, reply.text)
    return str(reply.text)


if __name__ == "__main__":
    main()
