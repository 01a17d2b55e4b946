"""The order in which a lane's threads take their work, and the work that they skip."""

from collections import deque
from collections.abc import Callable, Hashable
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass, field
from threading import Lock
from typing import Generic, NamedTuple, TypeVar

T = TypeVar("T")

# Given a later request's body and an earlier one's: would the later's reply answer both?
Covers = Callable[[bytes, bytes], bool]


class Resendable(NamedTuple):
    """A request that its page sends again if the reply is slow."""

    sender: Hashable
    body: bytes
    covers: Covers


@dataclass(eq=False)
class _Job(Generic[T]):
    work: Callable[[], T]
    request: Resendable | None = None
    outcome: Future[T] = field(default_factory=Future)


class Line(Generic[T]):
    """First come, first served, except that work which can wait goes after all that cannot."""

    def __init__(self, threads: ThreadPoolExecutor) -> None:
        self._threads = threads
        self._lock = Lock()
        self._urgent: deque[_Job[T]] = deque()
        self._patient: deque[_Job[T]] = deque()
        # Each sender's latest job of each urgency, until it starts.
        self._latest: dict[tuple[Hashable, bool], _Job[T]] = {}

    def join(
        self, work: Callable[[], T], request: Resendable | None = None, *, can_wait: bool = False
    ) -> Future[T]:
        """A resend takes the place of the request that it covers, and both get its outcome."""
        with self._lock:
            job = self._latest.get((request.sender, can_wait)) if request else None
            if request and job and job.request and request.covers(request.body, job.request.body):
                job.work, job.request = work, request
                return job.outcome
            job = _Job(work, request)
            (self._patient if can_wait else self._urgent).append(job)
            if request:
                self._latest[request.sender, can_wait] = job
        self._threads.submit(self._do_next)
        return job.outcome

    def do_if_time(self, work: Callable[[], T], places: int, seconds: float) -> T | None:
        """For work that can be left undone. Returns None if too many wait, or it waits too long."""
        job = _Job(work)
        with self._lock:
            if len(self._patient) >= places:
                return None
            self._patient.append(job)
        self._threads.submit(self._do_next)
        with suppress(TimeoutError):
            return job.outcome.result(seconds)
        with self._lock:
            if job in self._patient:
                self._patient.remove(job)
                return None
        return job.outcome.result()

    def _do_next(self) -> None:
        with self._lock:
            can_wait = not self._urgent
            waiting = self._patient if can_wait else self._urgent
            if not waiting:
                return
            job = waiting.popleft()
            if job.request and self._latest.get((job.request.sender, can_wait)) is job:
                del self._latest[job.request.sender, can_wait]
        try:
            job.outcome.set_result(job.work())
        except BaseException as error:
            job.outcome.set_exception(error)
