import json
from dataclasses import asdict

import pytest

from lexicon.index import Lexicon
from lexicon.words import Status
from puzzles.games.chute import players, rating
from puzzles.games.chute.players import NOVICE, REGULAR, STRATEGIC, SimulatedPlayer, bends, play_out
from puzzles.games.chute.rating import estimate_label, label_for, rate
from puzzles.games.chute.rules import parse_columns
from puzzles.kit import Dice


def test_over_30_boards_strategy_pays_and_every_label_occurs(dealt_board, shipped, monkeypatch):
    monkeypatch.setattr(rating, "PLAUSIBLE_OPENINGS", 1)
    ratings = [rate(board, shipped, Dice(1), playouts=150) for board in map(dealt_board, range(30))]
    novice, regular, strategic = (
        sum(result.clear_rate[name] for result in ratings)
        for name in ("novice", "regular", "strategic")
    )
    assert novice < regular < strategic
    assert {result.label for result in ratings} == {"easy", "medium", "hard"}


def test_a_rating_repeats_exactly_from_its_seed(dealt_board, shipped, monkeypatch):
    monkeypatch.setattr(rating, "PLAUSIBLE_OPENINGS", 3)
    first, again, other = (rate(dealt_board(0), shipped, Dice(s), 100) for s in (1, 1, 2))
    assert first == again != other
    assert json.loads(json.dumps(asdict(first))) == asdict(first)
    assert first.route_familiarity == 1
    assert first.route_frequency > 3


def test_a_full_rating_is_5000_playouts_and_needs_no_frequencies():
    result = rate(parse_columns("c,a,t,"), Lexicon.of(familiar=["cat"]), Dice(1))
    assert result.playouts == 5000
    assert list(result.clear_rate) == ["novice", "regular", "strategic", "random"]
    assert min(result.clear_rate.values()) > 0.8
    assert (result.label, result.stranded, result.clearable_openings) == ("easy", 0, 1)
    assert (result.route_familiarity, result.route_frequency) == (1, None)


def test_a_board_that_strands_everyone():
    columns, lexicon = parse_columns("c,a,t,q"), Lexicon.of(familiar=["cat"])
    result = rate(columns, lexicon, Dice(1), 200)
    assert set(result.clear_rate.values()) == {0}
    assert result.stranded > 0.8
    assert (result.clearable_openings, result.route_familiarity) == (0, None)
    assert result.label == estimate_label(columns, lexicon, Dice(1)) == "hard"


def test_only_one_of_two_openings_can_be_cleared():
    result = rate(parse_columns("c,a,t,s"), Lexicon.of(familiar=["cat", "cats"]), Dice(1), 200)
    assert result.clearable_openings == 0.5


@pytest.mark.parametrize(("share", "label"), [(0, "hard"), (0.05, "medium"), (1, "easy")])
def test_the_label_follows_the_clear_rate(share, label):
    assert label_for(share) == label


def clears(policy, columns, lexicon):
    player = SimulatedPlayer(policy, lexicon, Dice(1))
    return sum(not play_out(parse_columns(columns), player).tiles_left for _ in range(200))


def test_a_frequent_word_is_seen_more_often():
    rare, common = (Lexicon({"cat": Status.FAMILIAR}, {"cat": zipf}) for zipf in (2.7, 5))
    assert 0 < clears(NOVICE, "c,a,t,", rare) < clears(NOVICE, "c,a,t,", common) / 2


def test_a_novice_misses_long_words_rare_words_and_bent_trails():
    statuses = {"cats": Status.FAMILIAR, "planet": Status.FAMILIAR, "eft": Status.VALID}
    lexicon = Lexicon(statuses, dict.fromkeys(statuses, 4.0))
    for columns in ("pt,le,an,", "e,f,t,"):
        assert clears(NOVICE, columns, lexicon) == 0 < clears(REGULAR, columns, lexicon)
    assert (bends((12, 13, 14, 15)), bends((12, 8, 9, 13))) == (0, 2)
    assert clears(NOVICE, "ca,st,,", lexicon) < clears(NOVICE, "c,a,t,s", lexicon)


@pytest.mark.parametrize("policy", players.POLICIES)
def test_nobody_sees_a_quiet_word(policy):
    assert clears(policy, "c,a,t,", Lexicon({"cat": Status.QUIET}, {"cat": 6.0})) == 0


def test_careful_players_avoid_a_word_that_leaves_none():
    lexicon = Lexicon.of(familiar=["cat", "dog", "cod"])
    novice, regular, strategic = (
        clears(p, "cd,ao,tg,", lexicon) for p in (NOVICE, REGULAR, STRATEGIC)
    )
    assert novice < 170 < min(regular, strategic)
