"""A word counts by its letters, however it is typed."""

from puzzles.core.parsing import parse_batch
from tests.authoring.making import join, make


def test_an_apostrophe_a_hyphen_or_a_space_may_be_typed(alice):
    table = join(make(alice, "dont, cant, cooperate, polarbear"))
    table.start()
    for word in ("don't", "Can’t", "co-operate", "polar bear"):
        assert table.verdict(word=word) == "accepted"


def test_a_plain_form_is_read_by_its_letters_too():
    [move] = parse_batch({"word": "Polar bear", "key": "a"}).moves
    assert move.word == "polarbear"
