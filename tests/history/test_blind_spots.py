from datetime import date

from puzzles.core.dealing import board_fields
from puzzles.core.models import Puzzle
from tests.playing import attribute


def same_board(browser, days):
    """Tables at several dailies that all have one board, and its familiar words."""
    first = browser.open("/wheel/standard/1/")
    fields = board_fields(first.puzzle.game, first.board)
    for day in days:
        Puzzle.objects.create(
            slug="wheel", mode="standard", kind="daily", date=date(2027, 2, day), **fields
        )
    tables = [browser.open(f"/wheel/daily/2027-02-{day}/") for day in days]
    return tables, [answer.word for answer in first.answers if answer.familiar]


def listed(browser):
    return attribute(browser.get("/stats/"), "data-blind-spot")


def test_a_word_is_listed_once_missed_twice_and_until_it_is_found(alice):
    (one, two, three), words = same_board(alice, [10, 11, 12])
    for table in (one, two):
        table.play(words[1])
    one.end()
    assert listed(alice) == []
    two.end()
    assert listed(alice)[0] == words[0]
    assert set(listed(alice)) <= set(words) - {words[1]}
    three.play(words[0])
    assert words[0] not in listed(alice)


def test_a_look_at_the_answers_misses_nothing(alice):
    for table in same_board(alice, [10, 11])[0]:
        table.end()
    assert listed(alice) == []


def test_a_puzzle_that_is_being_replayed_is_not_given_away(alice):
    [daily], words = same_board(alice, [10])
    for table in (daily, alice.open("/wheel/standard/1/")):
        table.play(words[1])
        table.end()
    assert listed(alice)
    alice.open("/wheel/standard/1/?attempt=2").start()
    assert listed(alice) == []
