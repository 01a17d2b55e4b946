import pytest
from hypothesis import given
from hypothesis import strategies as st

from lexicon import packed
from lexicon.packed import Spellings, Statuses, pack
from lexicon.words import Status

WORDS = st.text("abñ", min_size=1, max_size=3)
ASKED = st.lists(st.text("abñ :;", max_size=5))


@pytest.fixture(autouse=True, scope="module")
def _short_blocks():
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(packed, "BLOCK_LENGTH", 3)
        yield


def check_reads_as(mapping, expected, asked):
    assert list(mapping.items()) == sorted(expected.items())
    assert len(mapping) == len(expected)
    assert [mapping.get(text, "none") for text in asked] == [expected.get(t, "none") for t in asked]


@given(st.sets(WORDS), st.dictionaries(WORDS, st.sampled_from([None, *Status])), ASKED)
def test_statuses_read_as_a_dict_would(valid, changes, asked):
    listed = Statuses({}, pack(valid))
    changed = listed.updated(changes)
    before = dict.fromkeys(valid, Status.VALID)
    after = {word: status for word, status in (before | changes).items() if status}
    asked += [*changes, " ".join(sorted(valid)[:2])]
    check_reads_as(changed, after, asked)
    check_reads_as(listed, before, asked)
    for status in Status:
        assert changed.having(status) == sorted(word for word in after if after[word] is status)


@given(st.dictionaries(WORDS, WORDS), st.dictionaries(WORDS, WORDS), ASKED)
def test_spellings_read_as_a_dict_would(listed, changes, asked):
    spellings = Spellings({}, pack(map(":".join, listed.items())))
    check_reads_as(spellings.updated(changes), listed | changes, [*asked, *listed.values()])
