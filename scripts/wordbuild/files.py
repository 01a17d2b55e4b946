"""Reads a language's sources, and writes or checks its lists."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path


class BuildError(Exception):
    """An input is missing or wrong. The message says how to put it right."""


@dataclass(frozen=True)
class Sources:
    """A folder of verdicts: entries separated by white space, with # to start a comment."""

    folder: Path

    def text(self, name: str) -> str:
        return re.sub("#.*", "", (self.folder / name).read_text(encoding="utf-8-sig"))

    def names_in(self, subfolder: str) -> list[str]:
        return sorted(f"{subfolder}/{path.name}" for path in self.folder.glob(f"{subfolder}/*.txt"))

    def entries(self, name: str, shape: str = "[a-z]+") -> frozenset[str]:
        entries = frozenset(self.text(name).split())
        misshapen = {entry for entry in entries if not re.fullmatch(shape, entry)}
        self.refuse(name, "are not lower-case words", misshapen)
        return entries

    def refuse(self, name: str, fault: str, entries: Iterable[str]) -> None:
        if listed := ", ".join(sorted(entries)):
            raise BuildError(f"In {self.folder / name}, these {fault}: {listed}.")


def render(words: Iterable[str], notes: Mapping[str, str]) -> str:
    lines = (f"{word} {notes[word]}" if word in notes else word for word in sorted(words))
    return "".join(f"{line}\n" for line in lines)


def write(folder: Path, lists: Mapping[str, str]) -> None:
    for name, text in lists.items():
        (folder / name).parent.mkdir(exist_ok=True)
        (folder / name).write_bytes(text.encode())
        print(f"{folder.name}/{name}: {len(text.splitlines()):,} lines")


def check(folder: Path, lists: Mapping[str, str]) -> None:
    if stale := [name for name, text in lists.items() if not _holds(folder / name, text)]:
        raise BuildError(
            f"Out of date in {folder}: {', '.join(stale)}. Run scripts/build-wordlists."
        )
    print(f"The word lists in {folder} are up to date.")


def _holds(path: Path, text: str) -> bool:
    return path.exists() and path.read_bytes() == text.encode()
