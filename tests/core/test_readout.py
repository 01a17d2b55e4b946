import pytest

from tests.playing import attribute

GRID = "teaxxxrxxxxxxxxx"


def test_a_word_and_what_lies_two_cells_on(client):
    """This test has no database, and so shows that a read-out needs none."""
    response = client.get("/hunt/readout/", {"tiles": GRID, "trail": "0,1,2"})
    assert attribute(response, "data-readout") == ["word"]
    assert attribute(response, "data-points") == ["1"]
    assert attribute(response, "data-ahead") == ["6=4"]


def test_letters_that_are_no_word(client):
    response = client.get("/chute/readout/", {"tiles": GRID, "trail": "2,3,7"})
    assert attribute(response, "data-readout") == ["none"]


@pytest.mark.parametrize(
    ("word", "problem"),
    [
        ("tear", ""),
        ("tera", ""),
        ("ear", "Centre letter missing"),
        ("tat", "Letter used too often"),
    ],
)
def test_a_wheel_checks_the_tiles_and_never_the_word(client, word, problem):
    response = client.get("/wheel/readout/", {"tiles": "creations", "word": word})
    assert attribute(response, "data-problem") == [problem]
    assert attribute(response, "data-readout") == ["none"]


@pytest.mark.parametrize("query", [{}, {"tiles": "A1"}, {"tiles": GRID, "trail": "x"}])
def test_a_malformed_question(client, query):
    assert client.get("/hunt/readout/", query, headers={"HX-Request": "true"}).status_code == 400
