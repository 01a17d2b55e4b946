"""The lexicon that this process plays with."""

import os
import sys
import threading
import time
from contextlib import closing
from functools import cache
from pathlib import Path

from django.conf import settings
from django.db import connection

from lexicon import snapshots
from lexicon.index import Lexicon
from lexicon.language import Language
from lexicon.lists import is_cached, load_lists
from lexicon.snapshots import Snapshot
from lexicon.words import FAMILY, GENERAL, Audience

POLL_SECONDS = 1.0


class DecisionPoller:
    """Keeps a lexicon in step with the decisions in the database."""

    def __init__(self, listed: Lexicon) -> None:
        self.listed = listed
        self.snapshot: Snapshot | None = None
        self.reset_threads()

    def reset_threads(self) -> None:
        self._lock = threading.Lock()
        self._rebuilder: threading.Thread | None = None
        self._next_poll = 0.0

    def current(self) -> Snapshot:
        if self.snapshot is not None and time.monotonic() < self._next_poll:
            return self.snapshot
        with self._lock:
            now = time.monotonic()
            # Another thread may have polled while this one waited for the lock.
            if self.snapshot is None or now >= self._next_poll:
                self.snapshot = self._poll()
                self._next_poll = now + POLL_SECONDS
            return self.snapshot

    def expire(self) -> None:
        # Without the lock, a poll that began before the change could put the time back.
        with self._lock:
            self._next_poll = 0.0

    def settled(self) -> Snapshot:
        self.expire()
        if not self.current().complete and self._rebuilder:
            self._rebuilder.join()
        snapshot = self.current()
        if snapshot.complete:
            return snapshot
        return snapshots.rebuild(self.listed, snapshot.revision)

    def _poll(self) -> Snapshot:
        revision = snapshots.latest_revision()
        if self.snapshot is None:
            return snapshots.rebuild(self.listed, revision)
        snapshot = snapshots.catch_up(self.listed, self.snapshot, revision)
        if not snapshot.complete and not (self._rebuilder and self._rebuilder.is_alive()):
            self._rebuilder = threading.Thread(target=self._rebuild, name="lexicon", daemon=True)
            self._rebuilder.start()
        return snapshot

    def _rebuild(self) -> None:
        with closing(connection):
            in_use = self.snapshot.lexicon if self.snapshot else None
            rebuilt = snapshots.rebuild(self.listed, snapshots.latest_revision(), in_use)
            snapshots.with_graph_built(rebuilt.lexicon)
            with self._lock:
                # Decisions made meanwhile are being served already, and must not lapse.
                revision = snapshots.latest_revision()
                self.snapshot = snapshots.catch_up(self.listed, rebuilt, revision)


_pollers: dict[Lexicon, DecisionPoller] = {}


def site_language() -> Language:
    """The language of the site's words. A player may read the pages in another."""
    language: Language = settings.WORD_LANGUAGE
    return language


def listed_lexicon() -> Lexicon:
    """The word lists alone, read once per process."""
    return _load(settings.WORDLISTS_DIR, _audience(), site_language())


def lists_are_cached() -> bool:
    folder, cache_folder = settings.WORDLISTS_DIR, settings.WORDLISTS_CACHE_DIR
    return is_cached(folder, cache_folder, _audience(), site_language())


def current_lexicon() -> Lexicon:
    """The word lists, with the reviewers' decisions laid over them.

    It is the same object until something changes. A large import shows a few seconds late.
    """
    return _poller().current().lexicon


def fresh_snapshot() -> Snapshot:
    """The current lexicon, checked just now: a reviewer's last request may have gone elsewhere."""
    expire()
    return _poller().current()


def settled_lexicon() -> Lexicon:
    """The lexicon with every decision so far, however long that takes. Not for players."""
    return _poller().settled().lexicon


def expire() -> None:
    """Make the next call look for new decisions."""
    for poller in list(_pollers.values()):
        poller.expire()


def forget_decisions() -> None:
    """Start again from the database, as a new process would."""
    _pollers.clear()


def _poller() -> DecisionPoller:
    listed = listed_lexicon()
    return _pollers.get(listed) or _pollers.setdefault(listed, DecisionPoller(listed))


@cache
def _load(folder: Path, audience: Audience, language: Language) -> Lexicon:
    return load_lists(folder, settings.WORDLISTS_CACHE_DIR, audience, language)


def _audience() -> Audience:
    return FAMILY if settings.FAMILY else GENERAL


def _after_fork() -> None:
    # A worker inherits its parent's locks, but not the threads that would release them.
    for poller in _pollers.values():
        poller.reset_threads()


if sys.platform != "win32":
    os.register_at_fork(after_in_child=_after_fork)
