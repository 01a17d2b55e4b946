from datetime import UTC, datetime, timedelta

import pytest

from tests.playing import attribute

OFFER = "/accounts/overtime/"
PAST_THE_CLOCK = timedelta(seconds=122)


@pytest.fixture(autouse=True)
def _at_noon(time_machine):
    time_machine.move_to(datetime(2027, 5, 5, 12, tzinfo=UTC), tick=False)


@pytest.fixture
def table(alice):
    alice.post(OFFER, {"plays_overtime": "on"})
    table = alice.open("/hunt/daily/")
    table.start()
    return table


def test_the_start_screen_sets_and_clears_the_preference(guest, bob):
    ticked = 'name="plays_overtime" checked'
    assert ticked not in guest.get("/hunt/daily/").text
    assert guest.post(OFFER, {"plays_overtime": "on"}).status_code == 204
    assert ticked in guest.get("/hunt/daily/").text
    assert ticked not in bob.get("/hunt/daily/").text
    assert guest.get(OFFER).status_code == 405
    guest.post(OFFER)
    assert ticked not in guest.get("/hunt/daily/").text


def test_the_timed_score_stands_however_much_is_found_later(table, time_machine):
    *later, timed = table.answers
    table.play(timed.word)
    time_machine.shift(PAST_THE_CLOCK)
    reply = table.play(*[answer.word for answer in later[:50]])

    assert set(attribute(reply, "data-verdict")) == {"accepted"}
    assert attribute(reply, "data-score") == [str(timed.points)]
    assert table.verdict(word=timed.word) == table.verdict(word=later[0].word) == "already_found"
    table.end()
    round_ = table.round
    assert (round_.score, round_.ranked_progress) == (timed.points, timed.points)
    assert (round_.word_count, round_.longest_word, round_.won) == (1, timed.word, False)


def test_the_answers_wait_for_the_player_to_finish(alice, table, time_machine):
    time_machine.shift(timedelta(hours=1))
    assert not attribute(alice.get("/hunt/daily/"), "data-missed")
    assert "data-declined" in alice.get("/hunt/solver/", {"letters": table.board.letters}).text
    assert len(attribute(table.end(), "data-missed")) == len(table.answers)


def test_a_later_word_is_marked_and_counts_in_no_share(bob, table, time_machine):
    word = table.answers[0].word
    bob.open("/hunt/daily/").start()
    time_machine.shift(PAST_THE_CLOCK)
    assert "in overtime" in table.play(word).text

    review = table.end().context["recap"]
    assert [(entry.word, entry.overtime, entry.percent) for entry in review.found] == [
        (word, True, 0)
    ]
    assert review.found[0].note.startswith("overtime")
    assert word not in [entry.word for entry in review.missed]


def test_the_preference_cannot_reopen_a_round_that_began_without_it(alice, time_machine):
    table = alice.open("/hunt/daily/")
    table.start()
    alice.post(OFFER, {"plays_overtime": "on"})
    time_machine.shift(PAST_THE_CLOCK)
    assert table.verdict(word=table.answers[0].word) == "round_over"
