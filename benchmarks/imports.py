"""A worker's peak memory through the largest imports, and how soon larger ones are refused.

Arguments to `python -m benchmarks.one benchmarks.imports` choose files by a part of their names.
"""

import html
import random
import re
import shutil
import string
import sys
import time
from collections.abc import Callable, Iterable
from functools import partial
from io import BytesIO
from typing import NamedTuple

import psutil
from django.conf import settings
from django.core.files.base import ContentFile
from xlsxwriter import Workbook

from benchmarks import figures
from benchmarks.footprint import megabytes
from benchmarks.memory import IMPORT_SECONDS, ask_as, play, word_pairs
from benchmarks.regulars import Regular
from lexicon.languages import LANGUAGES
from lexicon.lists import load_lists
from lexicon.words import Status
from lexicon.workbench import exports
from lexicon.workbench.imports import MAX_CHANGED
from tests.support import scratch
from tests.support.harness import UNLIMITED, Site

PEAK_MB = 400
REFUSAL_SECONDS = 5
PREVIEW_SECONDS = 30
WORDS = "/admin/lexicon/word/"


class Trial(NamedTuple):
    make: Callable[[], bytes]
    status: Status = Status.VALID
    refused: bool = False


def main() -> None:
    reviewer = Regular()
    reviewer.user.is_staff = reviewer.user.is_superuser = True
    reviewer.user.save()
    for name, trial in _trials().items():
        if sys.argv[1:] and not any(part in name for part in sys.argv[1:]):
            continue
        content = trial.make()
        # A new site each time, since a process's peak cannot be reset.
        folder = scratch.DATA_DIR.with_name(f"{scratch.DATA_DIR.name}-import")
        shutil.copytree(scratch.DATA_DIR, folder)
        try:
            with Site(folder, workers=1, **UNLIMITED) as site:
                play(site, 0)
                seconds, refusal = _import(site, reviewer.session, content, trial.status)
                if not refusal and trial.status is not Status.REMOVED:
                    play(site, 1)
                peak = max(megabytes(worker, "VmHWM") for worker in site.worker_ids())
        finally:
            shutil.rmtree(folder)
        print(f"{name} ({len(content) / 1e6:.1f} MB): {refusal or 'imported.'}")
        if bool(refusal) != trial.refused:
            raise RuntimeError("That should not have been the outcome.")
        figures.under("  The worker's peak", peak, PEAK_MB, " MB")
        target = REFUSAL_SECONDS if refusal else PREVIEW_SECONDS
        figures.under("  Its processor time for the upload", seconds, target, " s")


def _trials() -> dict[str, Trial]:
    return {
        "300,000 new words": Trial(lambda: _text(word_pairs(300_000))),
        "A workbook of 300,000": Trial(lambda: _workbook(word_pairs(300_000), "a short note")),
        # Under its own status, English's export would change nothing.
        "The en export": Trial(partial(_export, "en"), Status.REMOVED),
        "The es export": Trial(partial(_export, "es")),
        "The fr export": Trial(partial(_export, "fr")),
        "300,000 words, a third accented": Trial(
            lambda: _text(word + "é" * (n % 3 == 0) for n, word in enumerate(word_pairs(300_000)))
        ),
        "300,000 runs of 8 random letters": Trial(lambda: _text(_random(300_000, 8))),
        **{
            f"The most {status} words": Trial(partial(_most, status), status)
            for status in (Status.FAMILIAR, Status.BLOCKED)
        },
        "Too much: 100,000 rows that share a long note": Trial(
            lambda: _workbook(word_pairs(100_000), "note " * 6000), refused=True
        ),
        "Too much: a sheet of 900,000 rows": Trial(
            lambda: _workbook(["tea"] * 900_000), refused=True
        ),
        "Too much: 350,000 words, all accented": Trial(
            lambda: _text(f"{word}é" for word in word_pairs(350_000)), refused=True
        ),
        "Too much: 900,000 lines": Trial(lambda: _text(["tea"] * 900_000), refused=True),
        "Too much: 19 MB on one line": Trial(lambda: b"tea," * 4_750_000, refused=True),
        "Too much: 300,000 runs of 60 random letters": Trial(
            lambda: _text(_random(300_000, 60)), refused=True
        ),
    }


def _import(site: Site, session: str, content: bytes, status: Status) -> tuple[float, str]:
    """Previews and applies it. Returns the processor time that the upload took, and any refusal."""
    ask = partial(ask_as, site, session)
    workers = [psutil.Process(worker) for worker in site.worker_ids()]
    began, seconds = time.perf_counter(), -sum(sum(each.cpu_times()[:2]) for each in workers)
    file = ContentFile(content, "words")
    preview, page = ask(f"{WORDS}import/", file=file, status=status, reason="Benchmark")
    seconds += sum(sum(each.cpu_times()[:2]) for each in workers)
    if not preview:
        return seconds, html.unescape(re.findall(r'class="errorlist[^>]*><li>(.*?)<', page)[0])
    ask(f"{preview}apply/", sure="on")
    if "Make " in ask(preview)[1] or "/column/" in preview:
        raise RuntimeError("The import was not applied.")
    while "still loading" in ask(f"{WORDS}?q=tea")[1]:
        if time.perf_counter() > began + IMPORT_SECONDS:
            raise RuntimeError("The import was not taken in.")
        time.sleep(0.5)
    return seconds, ""


def _most(status: Status) -> bytes:
    return _text(word_pairs(MAX_CHANGED[status]))


def _random(count: int, length: int) -> list[str]:
    dice = random.Random(0)
    return ["".join(dice.choices(string.ascii_lowercase, k=length)) for _ in range(count)]


def _export(code: str) -> bytes:
    language = LANGUAGES[code]
    lexicon = load_lists(settings.ASSETS_DIR / "wordlists" / language.folder, language=language)
    return exports.as_csv(lexicon, Status.VALID).encode("utf-8-sig")


def _text(words: Iterable[str]) -> bytes:
    return "\n".join(words).encode()


def _workbook(words: list[str], note: str = "") -> bytes:
    output = BytesIO()
    with Workbook(output, {"strings_to_urls": False}) as book:
        sheet = book.add_worksheet()
        sheet.write_row(0, 0, ["Word", "Note"])
        sheet.write_column(1, 0, words)
        sheet.write_column(1, 1, [note] * len(words))
    return output.getvalue()


if __name__ == "__main__":
    main()
