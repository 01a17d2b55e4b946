"""Leaky buckets in this process's memory, so that counting a request costs no query."""

import threading
from collections import OrderedDict
from collections.abc import Hashable, Mapping


class Buckets:
    """A bucket is one number: the time at which it will have drained."""

    def __init__(self, most: int) -> None:
        self._most = most
        self._drained_at: OrderedDict[Hashable, float] = OrderedDict()
        self._lock = threading.Lock()

    def __len__(self) -> int:
        return len(self._drained_at)

    def add(
        self, sizes: Mapping[Hashable, int], period: float, now: float, *, dry_run: bool = False
    ) -> float:
        """Add one to each bucket, or else to none, and return the seconds until there is room.

        A full bucket drains in `period` seconds.
        """
        with self._lock:
            filled = {
                key: max(now, self._drained_at.get(key, now)) + period / size
                for key, size in sizes.items()
            }
            # Rounding must not cost a bucket its last place.
            wait = round(max(filled.values()) - now - period, 4)
            if wait > 0:
                return wait
            if dry_run:
                return 0
            for key, drained_at in filled.items():
                self._drained_at[key] = drained_at
                self._drained_at.move_to_end(key)
            while len(self._drained_at) > self._most:
                self._drained_at.popitem(last=False)
            return 0

    def clear(self) -> None:
        with self._lock:
            self._drained_at.clear()
