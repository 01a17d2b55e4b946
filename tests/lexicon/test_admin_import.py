import shutil
from datetime import timedelta
from types import SimpleNamespace

import pytest
import time_machine
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import OperationalError, connection
from django.utils import timezone

from lexicon.live import current_lexicon, listed_lexicon
from lexicon.models import Change, Decision, Revision, Upload
from lexicon.words import Status
from lexicon.workbench import decisions, imports


def upload(client, content, **fields):
    form = {"file": SimpleUploadedFile("new.csv", content), "status": "valid", "reason": "Club"}
    return client.post("/admin/lexicon/word/import/", form | fields, follow=True)


def press(client, page, action):
    return client.post(f"{page.request['PATH_INFO']}{action}/", follow=True)


def test_an_import_is_previewed_applied_and_undone_as_one(reviewing):
    preview = upload(reviewing, b"ruzz\nteh\nzarf\ntea\ndarn\ngrawlix\n<b>x-ray")
    for line in [
        "Add as valid: 1",
        "Change from removed to valid: 1",
        "Skip, as already valid: 1",
        "Skip, so as to stay familiar: 1",
        "Skip, so as to stay quiet: 1",
        "Skip, so as to stay blocked: 1",
        "Line 7: “&lt;b&gt;x-ray” has a hyphen",
    ]:
        assert line in preview.text
    assert current_lexicon() is listed_lexicon()

    press(reviewing, preview, "apply")
    expected = {**listed_lexicon().statuses, "ruzz": Status.VALID, "teh": Status.VALID}
    assert current_lexicon().statuses == expected
    assert "already been applied" in press(reviewing, preview, "apply").text
    press(reviewing, preview, "undo")
    assert current_lexicon().statuses == listed_lexicon().statuses


def test_protected_words_can_be_overruled(reviewing):
    press(reviewing, upload(reviewing, b"tea\ngrawlix", overrule="on"), "apply")
    assert {current_lexicon().status(word) for word in ["tea", "grawlix"]} == {Status.VALID}


def test_a_word_blocked_after_the_preview_stops_the_import(reviewing):
    preview = upload(reviewing, b"ruzz\nyeet")
    decisions.decide(["yeet"], Status.BLOCKED, by=None, reason="Why")
    assert "“yeet” has been decided since" in press(reviewing, preview, "apply").text
    assert [current_lexicon().status(word) for word in ["ruzz", "yeet"]] == [None, Status.BLOCKED]


def test_a_file_that_changes_nothing_says_so(reviewing):
    assert "Nothing to change" in upload(reviewing, b"zarf").text
    assert not Change.objects.exists()


def test_words_that_would_fill_the_memory_are_refused(reviewing, monkeypatch):
    monkeypatch.setattr(imports, "MAX_NEW_NODES", 20)
    assert "too much of the server" in upload(reviewing, b"qwertyuiop\nasdfghjkl\nzxcvbnm").text
    assert stored() == [0, 0, 0]
    forms = [stem + ending for stem in ["ruzz", "yeet"] for ending in ["", "s", "ed", "ing"]]
    assert "Add as valid: 8" in upload(reviewing, "\n".join(forms).encode()).text


def test_only_the_words_that_would_change_count_towards_the_limit(reviewing, monkeypatch):
    monkeypatch.setitem(imports.MAX_CHANGED, Status.VALID, 1)
    assert "would make 2 words valid" in upload(reviewing, b"ruzz\nyeet\nzarf").text
    assert "Add as valid: 1" in upload(reviewing, b"ruzz\nzarf\napps").text


def test_accented_spellings_count_towards_the_memory(reviewing, monkeypatch):
    monkeypatch.setattr(imports, "MAX_ITEMS", 6)
    assert "Add as valid: 1" in upload(reviewing, b"ruze").text
    assert "too much of the server" in upload(reviewing, "ruzé".encode(), encoding="utf-8").text


def test_discarding_leaves_nothing(reviewing):
    press(reviewing, upload(reviewing, b"ruzz"), "discard")
    assert stored() == [0, 0, 0]


def fail_after_one_word(monkeypatch, error):
    store = decisions._store

    def fail(*args):
        if Decision.objects.exists():
            raise error
        store(*args)

    monkeypatch.setattr(decisions, "BATCH_SIZE", 1)
    monkeypatch.setattr(decisions, "_store", fail)


def stored():
    return [model.objects.count() for model in (Change, Decision, Upload)]


@pytest.mark.parametrize(
    ("error", "cause"),
    [
        (OperationalError("database or disk is full"), "database or disk is full"),
        (OSError("No space left"), "No space left"),
        (MemoryError(), "MemoryError"),
    ],
)
def test_a_failed_import_names_the_cause_and_leaves_nothing(reviewing, monkeypatch, error, cause):
    fail_after_one_word(monkeypatch, error)
    assert f"saving failed: {cause}." in upload(reviewing, b"ruzz\nyeet").text
    assert stored() == [0, 0, 0]


def test_an_interrupted_import_leaves_nothing(reviewing, monkeypatch):
    fail_after_one_word(monkeypatch, KeyboardInterrupt())
    with pytest.raises(KeyboardInterrupt):
        decisions.decide(["ruzz", "yeet"], Status.VALID, by=None, reason="Why")
    assert stored() == [0, 0, 0]


def test_an_import_stops_while_there_is_room_to_clear_it_away(reviewing, monkeypatch):
    if connection.vendor != "sqlite":
        pytest.skip("Only SQLite's disk can be seen from here.")
    monkeypatch.setitem(connection.settings_dict, "NAME", __file__)
    monkeypatch.setattr(shutil, "disk_usage", lambda folder: SimpleNamespace(free=10**6))
    monkeypatch.setattr(decisions, "BATCH_SIZE", 1)
    assert "the disk is full" in upload(reviewing, b"ruzz\nyeet").text
    assert stored() == [0, 0, 0]


def test_a_failure_to_apply_names_the_cause(reviewing, monkeypatch):
    def fail():
        raise OperationalError("disk I/O error")

    preview = upload(reviewing, b"ruzz")
    monkeypatch.setattr(Revision, "advance", fail)
    assert "saving failed: disk I/O error" in press(reviewing, preview, "apply").text
    assert not Decision.objects.exists()


def test_a_killed_import_cannot_be_applied_and_is_cleared_within_the_hour(reviewing):
    preview = upload(reviewing, b"ruzz")
    Change.objects.update(size=None)
    press(reviewing, preview, "apply")
    assert not current_lexicon().accepts("ruzz")
    with time_machine.travel(timezone.now() + timedelta(hours=1)):
        decisions.discard_abandoned()
    assert not Decision.objects.exists()


def choose(client, **fields):
    address = f"/admin/lexicon/word/import/{Upload.objects.get().pk}/column/"
    return client.post(address, fields, follow=True)


def test_a_preview_names_what_it_left_out_and_can_be_made_again(reviewing):
    preview = upload(reviewing, "Word,Note\naño,yeet\n# draft".encode())
    for text in ["Left out:", "(Note: yeet)", "“año” is read as “ano”", "# draft", "who appealed"]:
        assert text in preview.text
    assert "Tick at least one" in choose(reviewing).text
    choose(reviewing, column=["1", "2"])
    assert sorted(decision.word for decision in Decision.objects.all()) == ["ano", "yeet"]


def test_columns_can_be_chosen_when_nothing_would_change(reviewing):
    assert "Preview again" in upload(reviewing, b"Word,Note\nzarf,yeet").text


def test_the_encoding_can_be_chosen_before_or_after_a_preview(reviewing):
    content = "café\nyeet\n".encode() + b"x\xff\n"
    assert "line 1 comes out garbled" in upload(reviewing, content).text
    assert not Change.objects.exists()
    assert "cafe, yeet" in choose(reviewing, column="1", encoding="utf-8").text
    assert "cafe, yeet" in upload(reviewing, content, encoding="utf-8").text
    question = upload(reviewing, "café,yeet\nruzz,zarf".encode("cp850"), encoding="cp850")
    assert 'value="cp850" selected' in question.text


def test_an_ambiguous_file_offers_its_columns(reviewing):
    question = upload(reviewing, b"ruzz,noun\nyeet,verb")
    assert "ruzz, yeet" in question.text
    address = question.request["PATH_INFO"]
    assert "no column" in reviewing.post(address, {"column": "9"}).text
    press(
        reviewing,
        reviewing.post(address, {"column": "1", "headings": "false"}, follow=True),
        "apply",
    )
    assert (current_lexicon().accepts("yeet"), current_lexicon().accepts("noun")) == (True, False)


def test_the_page_asks_whether_the_first_row_is_headings(reviewing):
    question = upload(reviewing, b"Nouns;Verbs\nruzz;yeet")
    assert "Is the first row headings?" in question.text
    assert "“Nouns, Verbs”" in choose(reviewing, column="all").text
    assert not Change.objects.exists()
    for answer, words in [("true", "ruzz yeet"), ("false", "nouns ruzz verbs yeet")]:
        choose(reviewing, column="all", headings=answer)
        assert sorted(decision.word for decision in Decision.objects.all()) == words.split()


def test_previews_and_uploads_are_their_makers_alone(reviewing, make_reviewer):
    preview, question = upload(reviewing, b"ruzz"), upload(reviewing, b"a,b\nc,d")
    reviewing.force_login(make_reviewer("other"))
    assert reviewing.get(question.request["PATH_INFO"]).status_code == 404
    assert {press(reviewing, preview, action).status_code for action in ["apply", "discard"]} == {
        404
    }


def test_the_next_import_clears_abandoned_ones_away(reviewing, reviewer):
    upload(reviewing, b"ruzz")
    upload(reviewing, b"a,b\nc,d")
    with time_machine.travel(timezone.now() + timedelta(hours=25)):
        reviewing.force_login(reviewer)
        upload(reviewing, b"yeet")
    assert [decision.word for decision in Decision.objects.all()] == ["yeet"]
    assert [bytes(kept.content) for kept in Upload.objects.all()] == [b"yeet"]


@pytest.mark.parametrize(
    ("content", "message"),
    [(b"%PDF-1.7", "This is a PDF"), (b"", "is empty"), (b"a" * (20 * 2**20 + 1), "larger than")],
    ids=["pdf", "empty", "large"],
)
def test_a_bad_file_is_refused_and_the_reason_is_kept(reviewing, content, message):
    page = upload(reviewing, content).text
    assert message in page
    assert 'value="Club"' in page
