"""Every catalogue is whole and compiled. `scripts/catalogues` lists what is wrong with one."""

import re
from collections import Counter

import pytest
from babel.messages import Catalog
from babel.messages.pofile import read_po, write_po

from tests.support.harness import ROOT

SHIPPED = sorted(ROOT.glob("puzzles/locale/*/LC_MESSAGES/django.po"))
NOT_WORDS = re.compile(r"%\(\w+\)s|<[^>]*>|[^\w\s]")
COUNTED = ("<b>%(count)s</b> word in %(game)s", "<b>%(count)s</b> words in %(game)s")
ONE, MANY = "<b>Un</b> mot dans %(game)s", "<b>%(count)s</b> mots dans %(game)s"


def test_spanish_and_french_are_shipped():
    assert {"es", "fr"} <= {path.parts[-3] for path in SHIPPED}


@pytest.mark.parametrize("path", SHIPPED, ids=lambda path: path.parts[-3])
def test_a_catalogue_is_complete_and_compiled(catalogues, source, path):
    assert list(catalogues.faults(path, source)) == []


def test_no_catalogue_holds_anothers_translation():
    """Languages share a word or two, but hardly a phrase."""
    seen = Counter()
    for path in SHIPPED:
        with path.open("rb") as file:
            texts = {str(each.string) for each in read_po(file) if each.string != each.id}
        seen.update(text for text in texts if len(NOT_WORDS.sub("", text).split()) > 2)
    assert len(seen) > 1000
    assert [text for text, times in seen.items() if times > 1] == []


@pytest.mark.parametrize(
    ("text", "context"),
    [
        ("Today’s puzzles", None),
        ("Already found", None),
        ("Amazing", "rank"),
        ("Standard", "mode"),
        ("Enter", "submit a word"),
        ("%(letter)s above", "script"),
        ("%(count)s move waiting.", "script"),
    ],
)
def test_each_way_of_marking_text_is_read(source, text, context):
    assert source.get(text, context)


@pytest.fixture
def check(catalogues, tmp_path):
    """Writes and compiles a catalogue of one message, and gives its faults."""
    path = tmp_path / "de/LC_MESSAGES/django.po"
    path.parent.mkdir(parents=True)
    source = Catalog()
    source.add(COUNTED)

    def faults(forms, english=COUNTED, flags=(), compile_it=True):
        catalogue = Catalog("de", fuzzy=False, creation_date=source.creation_date)
        catalogue.add(english, forms, flags=flags)
        with path.open("wb") as file:
            write_po(file, catalogue)
        if compile_it:
            path.with_suffix(".mo").write_bytes(catalogues.compiled(catalogues.read(path)))
        return [fault.partition(":")[0] for fault in catalogues.faults(path, source)]

    return faults


@pytest.mark.parametrize(
    ("forms", "faults"),
    [
        ((ONE, MANY), []),
        ((ONE, ""), ["empty"]),
        ((ONE, ONE), ["placeholders differ"]),
        ((ONE, MANY.replace("game", "jeu")), ["placeholders differ"]),
        ((ONE, f"{MANY} 5%"), ["placeholders differ"]),
        ((ONE, f'"{MANY}"'), ["placeholders differ"]),
        ((ONE, MANY.replace("</b>", "")), ["markup differs"]),
    ],
)
def test_a_bad_translation_is_noticed(check, forms, faults):
    assert check(forms) == faults


def test_a_missing_fuzzy_or_uncompiled_translation_is_noticed(check):
    assert check("Autre", english="Other") == ["missing"]
    assert check((ONE, MANY), flags=["fuzzy"]) == ["fuzzy"]
    assert check((ONE, MANY), compile_it=False) == ["stale"]
