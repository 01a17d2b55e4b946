"""LETTERLOFT_FAMILY, through the pages. Harmless words stand in for sensitive and quiet ones."""

from pathlib import Path

import pytest
from django.contrib.auth.models import User
from django.core.management import call_command

from lexicon.dictionary import screening
from lexicon.dictionary.entries import Sense
from lexicon.index import Lexicon
from lexicon.words import FAMILY, Status
from puzzles.core.models import Round
from puzzles.editing.appeals.models import RefusedWord
from tests.playing import Browser, attribute

BOARD = {"letters": "education", "centre": "d"}
LISTS = {
    "validation.txt": "dace\n",
    "familiar.txt": "date\ndine\ndot\nduet\n",
    "regional.txt": "dona GB\n",
    "sensitive.txt": "auctioned\nducat\n",
    "quiet.txt": "dunce\n",
}


@pytest.fixture(autouse=True)
def _lists(settings, tmp_path):
    for name, text in LISTS.items():
        (tmp_path / name).write_text(text)
    settings.WORDLISTS_DIR = tmp_path


@pytest.fixture
def family(settings):
    settings.FAMILY = True


@pytest.fixture
def table(alice):
    return alice.open(alice.post("/wheel/solver/play/", BOARD).url)


def test_an_ordinary_site_lists_and_defines_a_sensitive_word(alice, table):
    assert "DUCAT +4" in table.play("ducat").text
    assert "ducat" in alice.get("/wheel/solver/", BOARD).text
    assert "Wiktionary" in alice.get("/words/ducat/").text


@pytest.mark.parametrize("word", ["dunce", "dona"])
def test_a_quiet_word_or_a_regional_spelling_scores_plainly(table, word):
    reply = table.play(word)
    assert attribute(reply, "data-verdict") == ["accepted"]
    assert set(attribute(reply, "data-flair")) == {""}


def test_a_regional_spelling_is_never_called_rare(alice, capsys):
    assert ">rare<" in alice.get("/words/dace/").text
    assert ">rare<" not in alice.get("/words/dona/").text
    call_command("wheel", "solve", "education", "--centre", "d")
    lines = capsys.readouterr().out.splitlines()
    assert {"   2 dace (rare)", "   2 dona"} <= set(lines)


def test_a_quiet_word_is_refused_with_no_echo_and_no_appeal(family, alice, table):
    reply = table.play("dunce")
    assert attribute(reply, "data-verdict") == ["not_a_word"]
    assert "dunce" not in reply.text.lower()
    assert not RefusedWord.objects.exists()
    assert alice.post("/words/dunce/appeal/word/").status_code == 404


def test_a_sensitive_word_scores_but_is_shown_nowhere(family, alice, table):
    reply = table.play("ducat")
    assert "Word not shown +4" in reply.text
    assert table.round.score == 4
    pages = [
        reply,
        table.play("ducat"),
        table.end(),
        alice.get(f"/wheel/play/{table.puzzle.key}/words/"),
        alice.get("/wheel/solver/", BOARD),
    ]
    for page in pages:
        assert page.status_code == 200
        assert "auctioned" not in page.text.lower()
        assert "ducat" not in page.text.lower().replace("education", "")
    assert alice.get("/words/ducat/").status_code == 404
    assert "wiktionary.org" not in alice.get("/words/date/").text


def test_words_found_before_the_switch_keep_their_points_unseen(settings, alice, table):
    table.play("dunce", "ducat")
    settings.FAMILY = True
    page = alice.get(f"/wheel/play/{table.puzzle.key}/")
    assert page.context["state"].result.score == 8
    assert attribute(page, "data-found") == []


def test_a_sense_that_uses_a_sensitive_word_is_left_out(db, monkeypatch):
    senses = [Sense("noun", text, "coin") for text in ("a Ducat, say", "metal money")]
    monkeypatch.setattr(screening, "define", lambda word, **options: senses)
    statuses = Lexicon.of(familiar=["coin"], sensitive=["ducat"]).statuses
    family = Lexicon(statuses, audience=FAMILY)
    assert screening.senses_to_show("coin", Lexicon(statuses)) == senses
    assert screening.senses_to_show("coin", family) == senses[1:]
    assert screening.senses_to_review("coin", family) == senses


@pytest.mark.parametrize("name", ["ducat99", "Dunce", "shithead"])
def test_a_barred_name_cannot_sign_up_but_can_still_log_in(family, db, name):
    password = "a long and private phrase"
    form = {"username": name, "password1": password, "password2": password}
    assert "isn’t allowed here" in Browser().post("/accounts/signup/", form).text
    User.objects.create_user(name, password=password)
    reply = Browser().post("/accounts/login/", {"login": name, "password": password})
    assert reply.status_code == 302


def test_the_stats_name_no_sensitive_word(settings, alice, shipped):
    settings.WORDLISTS_DIR = Path(shipped.source)
    table = alice.open("/wheel/standard/1/")
    table.play(table.board.pool[0])
    table.end()
    word = max(shipped.words(Status.SENSITIVE), key=len)
    Round.objects.update(longest_word=word)
    assert word in alice.get("/stats/").text.lower()
    settings.FAMILY = True
    assert word not in alice.get("/stats/").text.lower()
