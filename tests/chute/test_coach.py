from collections import Counter

from lexicon.index import Lexicon
from lexicon.words import Status
from puzzles.games.chute.coach import Advice, WayBack, advise, last_clearable, way_back
from puzzles.games.chute.counting.plain import count_clears
from puzzles.games.chute.rules import (
    EMPTY_CHUTE,
    Step,
    drop,
    parse_columns,
    positions_along,
    replay,
)

AMPLE = 600  # Seconds: no test here depends on the machine's speed.
ROW = (12, 13, 14)
CAT_AND_DOG = parse_columns("cd,ao,tg,")
ROUTE = (Step("cat", ROW), Step("dog", ROW))


def words(route):
    return [step.word for step in route]


def test_the_coach_agrees_with_the_counter(shipped, small_positions):
    verdicts = Counter()
    for columns in small_positions:
        advice = advise(columns, shipped, seconds=AMPLE)
        assert advice.clearable is (count_clears(columns, shipped).remaining_tile > 0)
        if advice.route:
            assert replay(columns, advice.route, shipped) == EMPTY_CHUTE
            assert all(map(shipped.is_listable, words(advice.route)))
        verdicts[advice.clearable] += 1
    assert min(verdicts[True], verdicts[False]) > 30


def test_the_route_is_familiar_whenever_a_familiar_one_exists(shipped, small_positions):
    familiar = Lexicon.of(familiar=shipped.familiar)
    clearable = [c for c in small_positions if count_clears(c, familiar).remaining_tile]
    assert len(clearable) > 20
    for columns in clearable:
        route = advise(columns, shipped, seconds=AMPLE).route
        assert replay(columns, route, familiar) == EMPTY_CHUTE


def test_a_route_that_needs_a_rare_word_still_opens_with_a_familiar_one():
    for familiar, rare in [("cat", "dog"), ("dog", "cat")]:
        lexicon = Lexicon.of(familiar=[familiar], valid=[rare])
        assert words(advise(CAT_AND_DOG, lexicon, seconds=AMPLE).route) == [familiar, rare]


def test_a_clear_that_needs_a_quiet_word_is_admitted_but_not_shown():
    lexicon = Lexicon.of(familiar=["cat"], quiet=["dog"])
    assert advise(CAT_AND_DOG, lexicon, seconds=AMPLE) == Advice(True, ())


def test_rare_words_are_shown_in_place_of_a_quiet_one():
    lexicon = Lexicon.of(valid=["cat", "dog"], quiet=["catgod"])
    assert sorted(words(advise(CAT_AND_DOG, lexicon, seconds=AMPLE).route)) == ["cat", "dog"]


def test_with_no_time_the_coach_is_not_sure(shipped, dealt_board):
    assert advise(dealt_board(0).columns, shipped, seconds=0) == Advice(None, ())


def test_a_known_route_answers_without_a_search(shipped, dealt_board):
    board = dealt_board(0)
    route = board.routes[1]
    for played, columns in enumerate(positions_along(board.columns, route)):
        advice = advise(columns, shipped, [(board.columns, route)], seconds=0)
        assert advice == Advice(True, route[played:])


def test_a_known_route_lapses_with_its_words():
    lexicon = Lexicon.of(familiar=["cat", "dog"])
    for status, expected in [(Status.QUIET, Advice(True)), (Status.REMOVED, Advice(False))]:
        edited = lexicon.with_decisions({"dog": status})
        assert advise(CAT_AND_DOG, edited, [(CAT_AND_DOG, ROUTE)], seconds=AMPLE) == expected


def test_a_known_route_that_does_not_clear_is_not_believed():
    known = [(CAT_AND_DOG, ROUTE[:1])]
    assert advise(CAT_AND_DOG, Lexicon.of(familiar=["cat"]), known, AMPLE) == Advice(False)


def test_a_lost_round_goes_back_to_the_position_before_the_mistake():
    lexicon = Lexicon.of(familiar=["cat", "dog", "cod"])
    start = parse_columns("ccd,aao,ttg,")
    spoiled = drop(CAT_AND_DOG, (12, 9, 8))
    index, route = last_clearable([start, CAT_AND_DOG, spoiled], lexicon, (), AMPLE)
    assert index == 1
    assert replay(CAT_AND_DOG, route, lexicon) == EMPTY_CHUTE


def test_with_no_time_a_lost_round_goes_back_to_a_known_route():
    lexicon = Lexicon.of(familiar=["cat", "dog", "cod"])
    positions = [CAT_AND_DOG, drop(CAT_AND_DOG, (12, 9, 8))]
    assert last_clearable(positions, lexicon, [(CAT_AND_DOG, ROUTE)], seconds=0) == (0, ROUTE)


def test_a_lost_round_with_no_clear_to_show():
    lexicon = Lexicon.of(familiar=["cat"], quiet=["dog"])
    assert last_clearable([CAT_AND_DOG], lexicon, [(CAT_AND_DOG, ROUTE)], AMPLE) is None


def test_a_familiar_clear_one_word_earlier_is_preferred_to_a_rare_one():
    lexicon = Lexicon.of(familiar=["cat", "cod", "tag"], valid=["dog"])
    index, route = last_clearable([CAT_AND_DOG, drop(CAT_AND_DOG, ROW)], lexicon, (), AMPLE)
    assert (index, sorted(words(route))) == (0, ["cod", "tag"])


def test_with_no_familiar_clear_anywhere_a_rare_one_is_shown():
    lexicon = Lexicon.of(familiar=["cat"], valid=["dog"])
    index, route = last_clearable([CAT_AND_DOG, drop(CAT_AND_DOG, ROW)], lexicon, (), AMPLE)
    assert (index, words(route)) == (1, ["dog"])


def test_the_way_back_counts_undos_and_says_if_it_needs_rare_words():
    dead = [parse_columns("c,a,,"), parse_columns("c,,,")]
    for lexicon, rare in [
        (Lexicon.of(familiar=["cat", "dog"]), False),
        (Lexicon.of(familiar=["cat"], valid=["dog"]), True),
    ]:
        assert way_back([CAT_AND_DOG, dead[0]], lexicon, (), AMPLE) == WayBack(1, rare)
        assert way_back([CAT_AND_DOG, *dead], lexicon, (), AMPLE) == WayBack(2, rare)
        assert way_back([CAT_AND_DOG], lexicon, (), AMPLE) is None
