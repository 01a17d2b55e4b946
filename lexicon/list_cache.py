"""Keeps on disk what is slow to derive from the word lists, for the next start."""

import marshal
import os
import re
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypeVar

T = TypeVar("T", bound=tuple[Any, ...] | dict[str, Any])

# A younger file may serve a process that has not been restarted yet.
OUTDATED_SECONDS = 24 * 60 * 60


@dataclass(frozen=True)
class ListCache:
    # With no folder, nothing is kept.
    folder: Path | None
    fingerprint: str

    def has(self, name: str) -> bool:
        return self.folder is not None and (self.folder / self._file_name(name)).exists()

    def get(self, name: str, make: Callable[[], T]) -> T:
        if self.folder is None:
            return make()
        file = self.folder / self._file_name(name)
        with suppress(OSError, EOFError, ValueError, TypeError):
            cached: T = marshal.loads(file.read_bytes())
            return cached
        # Read back below. What `make` gives is strewn among its garbage, and would pin that memory.
        data = marshal.dumps(make())
        with suppress(OSError):
            self.folder.mkdir(exist_ok=True)
            # Another worker may be reading the cache, so it must appear whole.
            draft = file.with_suffix(f".{os.getpid()}")
            draft.write_bytes(data)
            draft.replace(file)
            # The folder may hold someone else's files too.
            ours = re.compile(rf"{name}-[0-9a-f]{{16}}-\d+(\.\d+)?")
            now = file.stat().st_mtime
            for earlier in self.folder.iterdir():
                is_ours = earlier != file and ours.fullmatch(earlier.name)
                if is_ours and now - earlier.stat().st_mtime > OUTDATED_SECONDS:
                    earlier.unlink()
        cached = marshal.loads(data)
        return cached

    def _file_name(self, name: str) -> str:
        return f"{name}-{self.fingerprint}-{marshal.version}"
