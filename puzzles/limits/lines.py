"""The order in which a lane's threads take their work, and the work that they skip."""

from collections import deque
from collections.abc import Callable, Hashable
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass, field
from threading import Lock
from typing import Generic, NamedTuple, TypeVar

T = TypeVar("T")

# Given the bodies of two requests: would the reply to the first answer both?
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
    can_wait: bool = False
    outcome: Future[T] = field(default_factory=Future)


class Line(Generic[T]):
    """First come, first served, except that work which can wait goes after all that cannot."""

    def __init__(self, threads: ThreadPoolExecutor) -> None:
        self._threads = threads
        self._lock = Lock()
        self._urgent: deque[_Job[T]] = deque()
        self._patient: deque[_Job[T]] = deque()
        # Each sender's latest job, until it starts.
        self._latest: dict[Hashable, _Job[T]] = {}

    def join(
        self, work: Callable[[], T], request: Resendable | None = None, *, can_wait: bool = False
    ) -> Future[T]:
        """A resend shares the outcome of its first try, if that is still waiting."""
        with self._lock:
            job = self._latest.get(request.sender) if request else None
            if request and job and job.request:
                if job.can_wait >= can_wait and request.covers(job.request.body, request.body):
                    return job.outcome
                if job.can_wait == can_wait and request.covers(request.body, job.request.body):
                    # It brings more moves, so it is the one to serve.
                    job.work, job.request = work, request
                    return job.outcome
            job = _Job(work, request, can_wait)
            (self._patient if can_wait else self._urgent).append(job)
            if request:
                self._latest[request.sender] = job
        self._threads.submit(self._do_next)
        return job.outcome

    def do_if_time(self, work: Callable[[], T], places: int, seconds: float) -> T | None:
        """For work that can be left undone. Returns None if too many wait, or it waits too long."""
        job = _Job(work, can_wait=True)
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
            waiting = self._urgent or self._patient
            if not waiting:
                return
            job = waiting.popleft()
            if job.request and self._latest.get(job.request.sender) is job:
                del self._latest[job.request.sender]
        try:
            job.outcome.set_result(job.work())
        except BaseException as error:
            job.outcome.set_exception(error)
