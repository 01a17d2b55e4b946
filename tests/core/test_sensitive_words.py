"""No puzzle needs, hints at or is built on a sensitive word. Harmless words stand in for them."""

import pytest

from lexicon.index import Lexicon
from lexicon.words import FAMILY, GENERAL, Status
from puzzles.games.chute import coach, goal
from puzzles.games.chute import rules as chute
from puzzles.games.hive import rules as hive
from puzzles.games.hunt import dealer as hunt_dealer
from puzzles.games.hunt import rules as hunt
from puzzles.games.wheel import rules as wheel
from puzzles.kit import read_trail
from puzzles.kit.moves import MoveRequest

BOTTOM_ROW = (12, 13, 14)
CAT_THEN_DOG = (chute.Step("cat", BOTTOM_ROW), chute.Step("dog", BOTTOM_ROW))
COLUMNS = ("cd", "ao", "tg", "")


@pytest.fixture(params=[GENERAL, FAMILY], ids=["general", "family"])
def lexicon_of(request):
    return lambda **words: Lexicon(Lexicon.of(**words).statuses, audience=request.param)


def test_a_stored_hive_is_full_without_one(lexicon_of):
    pool = ("kick", "kitchen")
    board = hive.Board("chtkien", pool, hive.targets_for(pool))
    lexicon = lexicon_of(familiar=["kick"], sensitive=["kitchen"])
    assert [each.word for each in hive.clue_words(board, [], lexicon)] == ["kick"]
    plays = [hive.judge(board, [], MoveRequest(word="kick"), lexicon)]
    assert hive.result(board, plays, lexicon).rank == "Full hive"


def test_a_stored_wheel_neither_hints_at_one_nor_needs_it(lexicon_of):
    pool = ("agreement", "gem")
    board = wheel.Board("agremeent", "agreement", pool, wheel.targets_for(pool))
    lexicon = lexicon_of(familiar=["gem"], sensitive=["agreement"])
    assert board.source not in [each.word for each in wheel.clue_words(board, [], lexicon)]
    assert {target.needs for target in wheel.result(board, [], lexicon).targets} == {1}


def test_a_stored_hunts_par_is_within_reach_without_one(lexicon_of):
    board = hunt.Board("teamrsino", "team", par=5, words=("tea", "team"))
    assert hunt.result(board, [], lexicon_of(familiar=["tea"], sensitive=["team"])).goal.needs == 1


def test_a_stored_chute_is_won_without_one(lexicon_of):
    board = chute.Board(COLUMNS, (CAT_THEN_DOG,))
    assert goal.tiles_to_win(board, lexicon_of(familiar=["cat"], sensitive=["dog"])) == 3


def test_the_coach_prefers_even_a_rare_word(lexicon_of):
    lexicon = lexicon_of(familiar=["cat"], valid=["god"], sensitive=["dog"])
    known = [(COLUMNS, CAT_THEN_DOG)]
    advised = coach.advise(COLUMNS, lexicon, known, seconds=60).route
    _, solution = coach.last_clearable([COLUMNS], lexicon, known, seconds=60)
    assert {step.word for step in advised + solution} == {"cat", "god"}


def test_the_coach_falls_back_on_one_only_where_it_may_be_shown(lexicon_of):
    lexicon = lexicon_of(familiar=["cat"], sensitive=["dog"])
    advice = coach.advise(COLUMNS, lexicon, seconds=60)
    assert advice.clearable
    assert bool(advice.route) == (lexicon.audience is GENERAL)


def test_the_read_ahead_names_one_only_where_it_may_be_shown(lexicon_of):
    lexicon = lexicon_of(sensitive=["tea"])
    assert read_trail("teamrsino", MoveRequest(trail=(0, 1, 2)), lexicon).points == 1
    ahead = read_trail("teamrsino", MoveRequest(trail=(0,)), lexicon).ahead
    assert bool(ahead) == (lexicon.audience is GENERAL)


def test_hunt_deals_alike_on_every_site_and_counts_none(shipped):
    rare = next(w for w in hunt_dealer.deal("classic", 1, shipped).words if shipped.is_rare(w))
    statuses = {**shipped.statuses, rare: Status.SENSITIVE}
    general, family = (
        hunt_dealer.deal(
            "classic", 1, Lexicon(statuses, load_graph=lambda: shipped.graph, audience=audience)
        )
        for audience in (GENERAL, FAMILY)
    )
    assert general == family
    assert rare not in general.words
