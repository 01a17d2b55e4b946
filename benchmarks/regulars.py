"""Logged-in players for the load generator, who send what a page's script sends."""

import json
import secrets
from collections.abc import Iterator
from functools import cache, cached_property
from itertools import cycle, repeat
from typing import Any

from django.contrib.auth import get_user_model
from django.test import Client, RequestFactory

from benchmarks.load import Request, request
from lexicon.live import listed_lexicon
from puzzles.accounts.visitors import Visitor
from puzzles.core.dealing import practice_puzzle
from puzzles.core.models import Puzzle
from puzzles.core.registry import games
from puzzles.kit import Answer
from tests.support import scratch
from tests.support.harness import UNLIMITED, Site

# A strong player's round.
WORDS_A_ROUND = 70
PUZZLES = 60
ENVIRONMENT = UNLIMITED | {"DJANGO_SETTINGS_MODULE": "benchmarks.baseline_settings"}


def make_site() -> Site:
    return Site(scratch.DATA_DIR, workers=2, **ENVIRONMENT)


@cache
def hunts() -> list[tuple[Puzzle, list[Answer]]]:
    hunt = games()["hunt"]
    puzzles = [practice_puzzle(hunt, "untimed", number) for number in range(PUZZLES)]
    return [(each, hunt.answers(each.board, listed_lexicon())[-WORDS_A_ROUND:]) for each in puzzles]


class Regular:
    def __init__(self) -> None:
        self.user = get_user_model().objects.create(username=secrets.token_hex(8))
        client = Client()
        client.force_login(self.user)
        self.session = client.cookies["sessionid"].value
        visit = RequestFactory().get("/")
        visit.user = self.user
        Visitor(visit).ensure_player()
        self.tag = Visitor(visit).tag
        self.baselines = repeat(request("/baseline/", {}, "<p>", self.session))
        self.moves = self._moves(hunts())

    @cached_property
    def readouts(self) -> Iterator[Request]:
        return cycle(self._readouts(*hunts()[0]))

    def move(self, puzzle: Puzzle, version: int, **fields: Any) -> Request:
        form = {
            "owner": self.tag,
            "attempt": 1,
            "version": version,
            "phase": "playing",
            "moves": json.dumps([{"key": secrets.token_hex(12), **fields}]),
        }
        path = f"/{puzzle.slug}/play/{puzzle.key}/moves/"
        return request(path, form, 'data-verdict="accepted"', self.session)

    def _moves(self, puzzles: list[tuple[Puzzle, list[Answer]]]) -> Iterator[Request]:
        for puzzle, answers in puzzles:
            for version, answer in enumerate(answers):
                yield self.move(puzzle, version, word=answer.word, trail=answer.trail)
        raise RuntimeError("This machine is fast enough to need more PUZZLES.")

    def _readouts(self, puzzle: Puzzle, answers: list[Answer]) -> list[Request]:
        trails = [
            answer.trail[:end] for answer in answers for end in range(1, len(answer.word) + 1)
        ]
        path = f"/hunt/readout/?tiles={puzzle.board.letters}&trail="
        return [
            request(path + ",".join(map(str, trail)), None, "data-readout", self.session)
            for trail in trails
        ]
