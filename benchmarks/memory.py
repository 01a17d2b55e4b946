"""A worker's memory after what makes the most garbage: the first start, and imports."""

import asyncio
import math
import random
import time
from contextlib import closing
from functools import partial
from http.client import HTTPConnection

from django.core.files.base import ContentFile
from django.test.client import BOUNDARY, MULTIPART_CONTENT, encode_multipart

from benchmarks import figures
from benchmarks.footprint import megabytes
from benchmarks.load import CSRF_TOKEN, request, send_all
from benchmarks.regulars import Regular
from lexicon.live import listed_lexicon
from puzzles.core.registry import games
from tests.support import scratch
from tests.support.harness import UNLIMITED, Site

IMPORTS, WORDS_EACH = 6, 10_000
# The longest to wait for one.
IMPORT_SECONDS = 300


def main() -> None:
    # One worker, so that it is the one to do all the work.
    with Site(scratch.DATA_DIR / "new", workers=1, **UNLIMITED) as site:
        play(site, 0)
        figures.under("A worker after the very first start", _size(site), 150, " MB")

    reviewer = Regular()
    reviewer.user.is_staff = reviewer.user.is_superuser = True
    reviewer.user.save()
    words = word_pairs(IMPORTS * WORDS_EACH)
    with Site(scratch.DATA_DIR, workers=1, **UNLIMITED) as site:
        site.stop()
        site.start()
        play(site, 0)
        print(f"After a restart: {_size(site):.0f} MB")
        for number in range(IMPORTS):
            _import(site, reviewer.session, words[number::IMPORTS])
            play(site, number + 1)
            print(f"After import {number + 1}: {_size(site):.0f} MB")
        what = f"A worker after {IMPORTS} imports of {WORDS_EACH:,} words"
        figures.under(what, _size(site), 170, " MB")


def _size(site: Site) -> float:
    return max(map(megabytes, site.worker_ids()))


def play(site: Site, number: int) -> None:
    """A new puzzle of each game, so that every index is built for the words as they are now."""
    paths = (f"/{slug}/{game.daily_mode}/{number + 10}/" for slug, game in games().items())
    asyncio.run(send_all(site.port, (request(path, None, "200 OK") for path in paths), math.inf))


def word_pairs(count: int) -> list[str]:
    """Short words joined up, which share fewer endings than real words do."""
    lexicon, dice = listed_lexicon(), random.Random(0)
    short = [word for word in lexicon.familiar if len(word) <= 5]
    pairs = (dice.choice(short) + dice.choice(short) for _ in range(2 * count))
    return [word for word in dict.fromkeys(pairs) if not lexicon.status(word)][:count]


def ask_as(site: Site, session: str, path: str, **form: object) -> tuple[str, str]:
    """Posts the form, if there is one. Returns where the reply leads, and its page."""
    cookies = f"csrftoken={CSRF_TOKEN}; sessionid={session}"
    headers = {"Cookie": cookies, "X-CSRFToken": CSRF_TOKEN, "Content-Type": MULTIPART_CONTENT}
    body = encode_multipart(BOUNDARY, form) if form else None
    with closing(HTTPConnection("127.0.0.1", site.port, timeout=IMPORT_SECONDS)) as server:
        server.request("POST" if form else "GET", path, body, headers)
        reply = server.getresponse()
        return reply.getheader("Location", ""), reply.read().decode()


def _import(site: Site, session: str, words: list[str]) -> None:
    """Through the admin's pages. Returns once the worker plays with the new words."""
    ask = partial(ask_as, site, session)
    file = ContentFile("\n".join(words).encode(), "words.txt")
    preview, _ = ask("/admin/lexicon/word/import/", file=file, status="valid", reason="Benchmark")
    ask(f"{preview}apply/", sure="on")
    give_up = time.monotonic() + IMPORT_SECONDS
    while words[0] not in ask(f"/admin/lexicon/word/?q={words[0][:-1]}")[1]:
        if time.monotonic() > give_up:
            raise RuntimeError("The import was not taken in.")
        time.sleep(0.2)


if __name__ == "__main__":
    main()
