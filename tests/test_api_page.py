"""docs/api.md is true."""

import doctest
import re
from pkgutil import resolve_name

from puzzles import kit
from tests.support.harness import ROOT

PAGE = ROOT / "docs" / "api.md"


def named_under(heading):
    section = PAGE.read_text().partition(f"## {heading}\n")[2].partition("\n## ")[0]
    return set(re.findall(r"`(\w+)`", "".join(re.findall(r"^\|.*", section, re.MULTILINE))))


def test_the_examples_run():
    failed, attempted = doctest.testfile(str(PAGE), module_relative=False, encoding="utf-8")
    assert (failed, attempted > 0) == (0, True)


def test_each_dotted_name_exists():
    names = re.findall(r"^\| `((?:lexicon|puzzles)\.[\w.]+)`", PAGE.read_text(), re.MULTILINE)
    assert names
    assert all(map(resolve_name, names))


def test_the_whole_kit_is_listed():
    assert named_under("The kit") == set(kit.__all__)


def test_every_slot_is_listed():
    templates = "".join(path.read_text() for path in (ROOT / "templates").rglob("*.html"))
    assert named_under("Slots") == set(re.findall(r'fill_slot "(\w+)"', templates))
