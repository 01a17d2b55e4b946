import csv
from io import StringIO

import pytest

from lexicon.words import Status
from lexicon.workbench.decisions import decide
from lexicon.workbench.uploads.reader import read_words

EXPORT = "/admin/lexicon/word/export/"


@pytest.mark.parametrize("extension", ["txt", "csv"])
def test_an_export_holds_lists_and_decisions_and_can_be_read_back(reviewing, extension):
    decide(["ruzz"], Status.FAMILIAR, by=None, reason="Asked, often")
    decide(["seat"], Status.VALID, by=None, reason="Why")
    response = reviewing.get(EXPORT, {"status": "familiar", "format": extension})
    assert response["Content-Disposition"] == f'attachment; filename="familiar.{extension}"'
    assert read_words(response.content).words == ["app", "ruzz", "tea"]


@pytest.mark.parametrize("text", ["=1+1", "+1", "-1", "@SUM(A1)"])
def test_exported_text_is_never_a_formula(reviewing, make_reviewer, text):
    decide(["ruzz"], Status.QUIET, by=make_reviewer("-name"), reason=f"\t{text}")
    response = reviewing.get(EXPORT, {"status": "quiet", "format": "csv"})
    _, row = csv.DictReader(StringIO(response.text))
    assert (row["Decided by"], row["Reason"]) == ("'-name", f"'{text}")


def test_a_bad_request_gets_the_form_again(reviewing):
    assert "Select a valid choice" in reviewing.get(EXPORT, {"status": "x", "format": "txt"}).text
    assert reviewing.post(EXPORT).status_code == 405
