"""How many Hunt players at a human pace the site holds, and what twice as many do to it."""

import asyncio
import math
import random
import time
from collections.abc import Sequence
from itertools import count
from typing import NamedTuple

from benchmarks import figures
from benchmarks.regulars import Regular, make_site
from benchmarks.tabs import Link, MoveQueue, Readout
from lexicon.live import listed_lexicon
from puzzles.core.dealing import practice_puzzle
from puzzles.core.models import Move, Puzzle
from puzzles.core.registry import games
from puzzles.kit import Answer
from tests.support.harness import Site

SECONDS_A_CELL, SECONDS_A_WORD = 0.15, 2
WORDS_EACH = 8
READOUT_P95_MS, MOVE_P99_MS = 100, 500
# The crowd grows by this many, until it misses a target.
STEP = 40
TARGET_PLAYERS = 80
RECOVERY_SECONDS = 5
GIVE_UP_SECONDS = 20
NUMBERS = count()


class Outcome(NamedTuple):
    moves: int
    stored: int
    requests: int
    # What got no answer counts as taking for ever.
    move_p99: float
    readout_p95: float
    readouts: int
    readouts_answered: float
    # By `time.monotonic`, when the last word was entered.
    stopped_at: float

    @property
    def is_normal(self) -> bool:
        quick = self.readout_p95 < READOUT_P95_MS and self.move_p99 < MOVE_P99_MS
        return quick and self.stored == self.moves


class Crowd:
    def __init__(self, site: Site) -> None:
        self.site = site
        self.regulars: list[Regular] = []

    def most_held(self) -> int:
        """Grows the crowd until it misses a target."""
        # Only warms up.
        self.play(STEP, words=2)
        held = 0
        while _report(held + STEP, self.play(held + STEP)).is_normal:
            held += STEP
        return held

    def play(self, size: int, words: int = WORDS_EACH, start_at: float = 0) -> Outcome:
        """So many players drag so many words each, on a grid that is new to them."""
        self.regulars += [Regular() for _ in range(size - len(self.regulars))]
        puzzle = practice_puzzle(games()["hunt"], "untimed", next(NUMBERS))
        # Every release accepts these.
        answers = [a for a in puzzle.game.answers(puzzle.board, listed_lexicon()) if a.familiar]
        dice = random.Random(size)
        plans = [(each, dice.sample(answers, words)) for each in self.regulars[:size]]
        time.sleep(max(0, start_at - time.monotonic()))
        queues, readouts, stopped_at = asyncio.run(_play(self.site.port, puzzle, plans))

        questions = sum(readout.questions for readout in readouts)
        answered = [took for readout in readouts for took in readout.took]
        return Outcome(
            moves=size * words,
            stored=Move.objects.filter(round__puzzle=puzzle).count(),
            requests=sum(queue.requests for queue in queues),
            move_p99=_percentile([took for each in queues for took in each.took], size * words, 99),
            readout_p95=_percentile(answered, questions, 95),
            readouts=questions,
            readouts_answered=len(answered) / questions,
            stopped_at=stopped_at,
        )


def main() -> None:
    with make_site() as site:
        crowd = Crowd(site)
        held = crowd.most_held()
        figures.at_least("Players held", held, TARGET_PLAYERS, "")

        size = 2 * max(held, STEP)
        overload = _report(size, crowd.play(size))
        figures.under("Moves not stored at twice that", overload.moves - overload.stored, 1, "")
        start_at = overload.stopped_at + RECOVERY_SECONDS
        # The next crowd cannot start while the last still waits for its verdicts.
        took = time.monotonic() - overload.stopped_at
        figures.under("From the last word to the last verdict", took, RECOVERY_SECONDS, " s")
        after = crowd.play(STEP, words=3, start_at=start_at)
        when = f"{RECOVERY_SECONDS} s after the load ends"
        figures.under(f"A read-out at p95, {when}", after.readout_p95, READOUT_P95_MS, " ms")
        figures.under(f"A move at p99, {when}", after.move_p99, MOVE_P99_MS, " ms")


def _report(size: int, outcome: Outcome) -> Outcome:
    print(
        f"{size} players: {outcome.stored} of {outcome.moves} moves stored by {outcome.requests}"
        f" requests, p99 {outcome.move_p99:.0f} ms; {outcome.readouts_answered:.0%} of"
        f" {outcome.readouts} read-outs answered, p95 {outcome.readout_p95:.0f} ms",
        flush=True,
    )
    return outcome


def _percentile(took: list[float], wanted: int, percent: int) -> float:
    return figures.percentile(took + [math.inf] * (wanted - len(took)), percent)


async def _play(
    port: int,
    puzzle: Puzzle,
    plans: Sequence[tuple[Regular, list[Answer]]],
) -> tuple[list[MoveQueue], list[Readout], float]:
    loop, dice = asyncio.get_running_loop(), random.Random(1)
    queues, readouts, last_word_at = [], [], 0.0
    began = loop.time()
    for regular, answers in plans:
        link = Link(port, regular.session)
        queue = MoveQueue(link, f"/hunt/play/{puzzle.key}/moves/", regular.tag)
        readout = Readout(link, "/hunt/readout/")
        first = began + dice.uniform(0, SECONDS_A_WORD)
        for number, answer in enumerate(answers):
            at = first + number * SECONDS_A_WORD
            for cells in range(1, len(answer.trail) + 1):
                tiles, trail = puzzle.board.letters, answer.trail[:cells]
                loop.call_at(at, readout.follow, tiles, trail)
                at += SECONDS_A_CELL
            loop.call_at(at, _release, queue, readout, answer)
            last_word_at = max(last_word_at, at)
        queues.append(queue)
        readouts.append(readout)

    await asyncio.sleep(last_word_at - loop.time() + 0.1)
    while any(each.has_work_to_send for each in queues):
        if loop.time() > last_word_at + GIVE_UP_SECONDS:
            break
        await asyncio.sleep(0.1)
    for queue in queues:
        queue.link.close()
    await asyncio.sleep(0)
    return queues, readouts, last_word_at


def _release(queue: MoveQueue, readout: Readout, answer: Answer) -> None:
    readout.clear()
    queue.add(word=answer.word, trail=answer.trail)


if __name__ == "__main__":
    main()
