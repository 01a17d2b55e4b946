"""Pages show a word as it is spelt, and commands print it as it is played."""

import json

import pytest
from django.core.files.base import ContentFile
from django.core.management import call_command

from lexicon import live
from lexicon.language import Language
from lexicon.languages import FRENCH, LANGUAGES, SPANISH
from lexicon.live import current_lexicon
from lexicon.models import Change
from lexicon.words import Status
from lexicon.workbench.decisions import decide, undo
from puzzles import env as cast
from puzzles.core.registry import games
from puzzles.env import env
from tests.playing import attribute

WORDS = "caño cañón canción cono coca icono"
WORKBENCH = "/admin/lexicon/word/"


def custom(browser, slug, **fields):
    return browser.open(browser.post(f"/{slug}/solver/play/", fields).url)


@pytest.fixture
def spanish(db, small):
    return small(SPANISH, familiar=WORDS)


def test_a_round_shows_spellings_from_verdict_to_stats(spanish, alice):
    table = custom(alice, "hive", letters="c a N\u0303 ó n i t", centre="Ó")
    assert sorted(attribute(table.page, "data-tile")) == sorted("cañonit")

    reply = table.play("CANCIÓN", "can\u0303o", "cano")
    assert attribute(reply, "data-verdict") == ["accepted", "accepted", "not_a_word"]
    assert attribute(reply, "data-found") == ["cancion", "caño"]
    assert "CANCIÓN +7" in reply.text
    assert ">canción</a>" in reply.text
    assert "CANCIÓN: Already found" in table.play("cancion").text

    ending = table.end()
    assert "cañon" in attribute(ending, "data-missed")
    assert ">cañón</a>" in ending.text
    assert ">cañon<" not in ending.text.lower()


def test_the_solver_and_the_read_out_know_enye(spanish, guest):
    page = guest.get("/hunt/solver/", {"letters": "CAÑ XNÓ XXX"})
    assert attribute(page, "data-answer") == ["cañon", "caño"]
    assert ">cañón</a>" in page.text
    reading = guest.get("/hunt/readout/", {"tiles": "cañxnoxxx", "trail": "0,1,2,5"})
    assert attribute(reading, "data-readout") == ["word"]


def test_an_english_read_out_has_no_such_tile(guest):
    assert guest.get("/hunt/readout/", {"tiles": "cañxnoxxx", "trail": "0"}).status_code == 400


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["hive", "solve", "cañonit", "--centre", "Ñ"], ["cañon", "caño"]),
        (["wheel", "solve", "canciónñx", "--centre", "i"], ["cancion"]),
        (["hunt", "solve", "cañxnoxxx"], ["cañon", "caño"]),
        (["scramble", "solve", "ñónac"], ["cañon"]),
    ],
)
def test_commands_print_words_as_they_are_played(spanish, capsys, arguments, words):
    call_command(*arguments, "--json")
    assert [each["word"] for each in json.loads(capsys.readouterr().out)["words"]] == words


def test_a_definition_is_the_languages_own(db, small, guest):
    small(FRENCH, familiar="élève pain")
    page = guest.get("/words/eleve/")
    assert "Élève" in page.text
    assert "https://fr.wiktionary.org/wiki/%C3%A9l%C3%A8ve#Fran%C3%A7ais" in page.text
    bread = guest.get("/words/pain/").text
    assert "boulanger" in bread
    assert "suffering" not in bread


def test_a_reviewer_adds_a_word_with_its_spelling(spanish, rita):
    page = rita.get(WORKBENCH, {"q": "Piñón"})
    assert "piñón" in attribute(page, "value")
    rita.post(WORKBENCH, {"words": ["piñón"], "status": "valid", "reason": "A pine nut"})
    assert current_lexicon().accepts("piñon")
    assert current_lexicon().spelt("piñon") == "piñón"
    assert "piñón" in rita.get(f"{WORKBENCH}piñon/review/").text


def test_a_spelling_lasts_until_its_change_is_undone(spanish):
    def spelt():
        followed = current_lexicon().spelt("cono")
        live.forget_decisions()
        assert current_lexicon().spelt("cono") == followed
        return followed

    assert spelt() == "cono"
    respelling = decide(["cóno"], Status.FAMILIAR, by=None, reason="Accent")
    assert spelt() == "cóno"
    decide(["cono", "cancion"], Status.VALID, by=None, reason="Rare")
    assert (spelt(), current_lexicon().spelt("cancion")) == ("cóno", "canción")
    undo(respelling, by=None)
    assert spelt() == "cono"


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252"])
def test_an_import_and_an_export_keep_spellings(spanish, rita, capsys, encoding):
    file = ContentFile('palabra\n"Ñandú"\n1. árbol\nnube\noso\n'.encode(encoding), "words.txt")
    preview = rita.post(f"{WORKBENCH}import/", {"file": file, "status": "valid", "reason": "New"})
    rita.post(f"{preview.url}apply/", {"sure": "on"})
    assert Change.objects.get().is_live
    call_command("words", "export", "--status", "valid")
    assert capsys.readouterr().out.split() == ["árbol", "nube", "ñandú", "oso"]


# As docs/languages.md has it.
GERMAN = Language(
    code="de",
    name="German",
    own_name="Deutsch",
    folds={"ä": "ae", "ö": "oe", "ü": "ue", "ß": "ss"},
)


def test_a_language_is_a_definition_and_a_folder_of_lists(db, small, monkeypatch, alice):
    monkeypatch.setitem(LANGUAGES, "de", GERMAN)
    monkeypatch.setenv("LETTERLOFT_LANGUAGE", "de")
    words = """Bär Mehl Dach Geld Käse Nudel Magen Bärte Hügel Mäuse Straße Rätsel Größe Gemüse
        Gefühl Bündel Gebäude Gemälde Mädchen"""
    lexicon = small(env("LETTERLOFT_LANGUAGE", cast.language), familiar=words)
    assert {"baer", "strasse", "groesse"} < set(lexicon.familiar)

    dealt = games()["scramble"].deal("standard", 1, lexicon)
    assert dealt.final.word in {"gebaeude", "gemaelde", "maedchen"}

    table = custom(alice, "wheel", letters="Straßeb l", centre="a")
    reply = table.play("BÄR", "straße", "Raetsel", "bar")
    assert attribute(reply, "data-found") == ["baer", "strasse"]
    assert ">bär</a>" in reply.text
    assert ">straße</a>" in reply.text
    assert "ae" in attribute(table.page, "data-language")[0].partition("ä")[2]
    assert "de.wiktionary.org" in alice.get("/words/Bär/").text
