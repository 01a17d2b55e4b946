from datetime import timedelta

import pytest
import time_machine
from django.core.files.uploadedfile import SimpleUploadedFile
from django.utils import timezone

from lexicon import decisions
from lexicon.live import current_lexicon, listed_lexicon
from lexicon.models import Change, Decision, Upload
from lexicon.words import Status


def upload(client, content, **fields):
    form = {"file": SimpleUploadedFile("new.csv", content), "status": "valid", "reason": "Club"}
    return client.post("/admin/lexicon/word/import/", form | fields, follow=True)


def press(client, page, action):
    return client.post(f"{page.request['PATH_INFO']}{action}/", follow=True)


def test_an_import_is_previewed_applied_and_undone_as_one(reviewing):
    preview = upload(reviewing, b"rizz\nteh\nzarf\ntea\ndarn\ngrawlix\n<b>x-ray")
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
    expected = listed_lexicon().statuses | {"rizz": Status.VALID, "teh": Status.VALID}
    assert current_lexicon().statuses == expected
    assert "already been applied" in press(reviewing, preview, "apply").text
    press(reviewing, preview, "undo")
    assert current_lexicon().statuses == listed_lexicon().statuses


def test_protected_words_can_be_overruled(reviewing):
    press(reviewing, upload(reviewing, b"tea\ngrawlix", overrule="on"), "apply")
    assert {current_lexicon().status(word) for word in ["tea", "grawlix"]} == {Status.VALID}


def test_a_word_blocked_after_the_preview_stops_the_import(reviewing):
    preview = upload(reviewing, b"rizz\nyeet")
    decisions.decide(["yeet"], Status.BLOCKED, by=None, reason="Why")
    assert "“yeet” has been decided since" in press(reviewing, preview, "apply").text
    assert [current_lexicon().status(word) for word in ["rizz", "yeet"]] == [None, Status.BLOCKED]


def test_a_file_that_changes_nothing_says_so(reviewing):
    assert "Nothing to change" in upload(reviewing, b"zarf").text
    assert not Change.objects.exists()


def test_discarding_leaves_nothing(reviewing):
    press(reviewing, upload(reviewing, b"rizz"), "discard")
    assert (Change.objects.count(), Decision.objects.count()) == (0, 0)


def test_an_import_that_dies_while_staging_cannot_be_applied(reviewing, monkeypatch):
    store = decisions._store

    def fill_the_disk(change, batch):
        if Decision.objects.exists():
            raise OSError("No space left")
        store(change, batch)

    monkeypatch.setattr(decisions, "BATCH_SIZE", 1)
    monkeypatch.setattr(decisions, "_store", fill_the_disk)
    with pytest.raises(OSError, match="No space"):
        upload(reviewing, b"rizz\nyeet")
    reviewing.post(f"{Change.objects.get().get_absolute_url()}apply/")
    assert Decision.objects.count() == 1
    assert not current_lexicon().accepts("rizz")


def test_an_ambiguous_file_offers_its_columns(reviewing):
    question = upload(reviewing, b"rizz,noun\nyeet,verb")
    assert "rizz, yeet" in question.text
    address = question.request["PATH_INFO"]
    assert "no column" in reviewing.post(address, {"column": "9"}).text
    press(reviewing, reviewing.post(address, {"column": "1"}, follow=True), "apply")
    assert (current_lexicon().accepts("yeet"), current_lexicon().accepts("noun")) == (True, False)


def test_previews_and_uploads_are_their_makers_alone(reviewing, make_reviewer):
    preview, question = upload(reviewing, b"rizz"), upload(reviewing, b"a,b\nc,d")
    reviewing.force_login(make_reviewer("other"))
    assert reviewing.get(question.request["PATH_INFO"]).status_code == 404
    assert {press(reviewing, preview, action).status_code for action in ["apply", "discard"]} == {
        404
    }


def test_the_next_import_clears_abandoned_ones_away(reviewing):
    upload(reviewing, b"rizz")
    upload(reviewing, b"a,b\nc,d")
    with time_machine.travel(timezone.now() + timedelta(hours=25)):
        upload(reviewing, b"yeet")
    assert [decision.word for decision in Decision.objects.all()] == ["yeet"]
    assert not Upload.objects.exists()


@pytest.mark.parametrize(
    ("content", "message"),
    [(b"%PDF-1.7", "This is a PDF"), (b"", "is empty"), (b"a" * (20 * 2**20 + 1), "larger than")],
    ids=["pdf", "empty", "large"],
)
def test_a_bad_file_is_refused_and_the_reason_is_kept(reviewing, content, message):
    page = upload(reviewing, content).text
    assert message in page
    assert 'value="Club"' in page
