"""Dailies are chosen among candidates, and labelled, however they come to be dealt."""

from collections import Counter
from datetime import date, timedelta
from itertools import islice

import pytest

from lexicon.index import Lexicon
from puzzles.core import dealing
from puzzles.core.models import Puzzle
from puzzles.core.registry import games
from puzzles.core.scheduling import deal_ahead, schedule_daily
from puzzles.games.chute.moves import position_difficulty
from puzzles.kit import Bands, Dice, estimate_difficulty, is_inflection

DAY = date(2027, 3, 1)
LABELS = {"easy", "medium", "hard"}
WEEK = ["easy", "easy", "medium", "medium", "medium", "hard", "hard"]


def check_hunt(board, lexicon):
    familiar = sum((len(word) - 2) ** 2 for word in board.words if lexicon.is_familiar(word))
    assert 22 * familiar <= 100 * board.par <= 28 * familiar
    assert 50 <= board.par <= 110
    assert max(Counter(board.letters).values()) <= 4


def check_wheel(board, lexicon):
    plurals = [word for word in board.pool if word[-1] == "s" and lexicon.accepts(word[:-1])]
    assert 4 * len(plurals) <= len(board.pool)


def check_hive(board, lexicon):
    assert 3 * sum(word.endswith(("ing", "ed")) for word in board.pool) <= len(board.pool)
    assert 60 <= board.targets["Amazing"] <= 140


CHECKS = {"hunt": check_hunt, "wheel": check_wheel, "hive": check_hive}


@pytest.mark.parametrize("slug", [*CHECKS, "scramble"])
def test_dailies_keep_the_rules_whatever_order_they_are_dealt_in(db, shipped, slug):
    """`python -m benchmarks dailies` checks a whole year."""
    game = games()[slug]
    for days in Dice("order").shuffled(range(70)):
        dealing.daily_puzzle(game, DAY + timedelta(days))
    dailies = list(Puzzle.objects.order_by("date"))
    assert [puzzle.rating["label"] for puzzle in dailies] == WEEK * 10
    featured = [word for puzzle in dailies for word in game.featured(puzzle.board)]
    assert len(set(featured)) == len(featured) >= 70
    assert not [word for word in featured if word.endswith(("ing", "ed"))]
    for puzzle in dailies:
        assert all(map(shipped.is_listable, game.counted_words(puzzle.board, shipped)))
        if slug in CHECKS:
            CHECKS[slug](puzzle.board, shipped)


@pytest.mark.parametrize("slug", [*CHECKS, "scramble"])
@pytest.mark.parametrize("days", [-180, 180])
def test_a_featured_word_stays_away_for_180_days(db, slug, days):
    game = games()[slug]
    usual = dealing.daily_puzzle(game, DAY)
    # With other letters, so that only its words count against it.
    Puzzle.objects.update(date=DAY + timedelta(days), fingerprint="zzzzzzzzz")
    words = game.featured(dealing.daily_puzzle(game, DAY).board)
    assert set(words).isdisjoint(game.featured(usual.board))


@pytest.mark.parametrize("ahead", [False, True])
def test_dailies_dealt_at_one_moment_share_no_featured_word(db, shipped, monkeypatch, ahead):
    game, load = games()["wheel"], dealing.NearbyDailies.load
    usual = next(dealing.best_candidates(game, DAY, shipped))

    def load_and_be_overtaken(game, day):
        nearby = load(game, day)
        dealing.store_daily(game, DAY + timedelta(1), usual)
        return nearby

    monkeypatch.setattr(dealing.NearbyDailies, "load", load_and_be_overtaken)
    daily = deal_ahead(game, DAY, shipped)[0] if ahead else dealing.daily_puzzle(game, DAY)
    assert set(game.featured(daily.board)).isdisjoint(game.featured(usual))


@pytest.mark.parametrize("slug", ["wheel", "hive"])
@pytest.mark.parametrize(("days", "is_dealt"), [(-30, False), (30, False), (31, True)])
def test_a_rack_is_not_one_letter_from_another_within_30_days(db, slug, days, is_dealt):
    game = games()[slug]
    usual = dealing.daily_puzzle(game, DAY)
    other = usual.stored_board | {"pool": []}
    near = usual.fingerprint[1:] + "ñ"
    Puzzle.objects.update(date=DAY + timedelta(days), fingerprint=near, stored_board=other)
    assert (dealing.daily_puzzle(game, DAY).board == usual.board) == is_dealt


def test_a_waiting_player_gets_an_easier_chute_on_monday_than_on_saturday(db):
    def troubles(day):
        weeks = (dealing.daily_puzzle(games()["chute"], day + timedelta(7 * n)) for n in range(5))
        return [position_difficulty(puzzle.board.columns) for puzzle in weeks]

    assert max(troubles(DAY)) < min(troubles(DAY + timedelta(5)))


def test_inflections_are_told_from_words_worth_featuring(shipped):
    forms = "inverting detainees cherries happiest harder firemen wolves written children"
    assert all(is_inflection(word, shipped) for word in forms.split())
    words = "flagrant needless interest painter specimen octopus"
    assert not any(is_inflection(word, shipped) for word in words.split())


@pytest.mark.parametrize("slug", CHECKS)
def test_scheduling_deals_what_a_waiting_player_would_get(db, shipped, slug):
    on_demand = dealing.daily_puzzle(games()[slug], DAY)
    Puzzle.objects.all().delete()
    ahead, _ = deal_ahead(games()[slug], DAY, shipped)
    assert (ahead.board, ahead.rating) == (on_demand.board, on_demand.rating)


@pytest.mark.parametrize("slug", CHECKS)
def test_the_page_shows_the_label(alice, slug):
    table = alice.open(f"/{slug}/daily/")
    assert f"· {table.puzzle.rating['label']}<" in table.page.text


def test_scheduling_labels_a_daily_that_was_stored_without_one(db, shipped):
    before = dealing.daily_puzzle(games()["hive"], DAY)
    Puzzle.objects.update(rating=None)
    schedule_daily(games()["hive"], DAY, shipped)
    after = Puzzle.objects.get()
    assert (after.board, after.rating) == (before.board, before.rating)


def test_a_small_list_gets_the_nearest_fit(db, shipped, monkeypatch):
    """Every word on this list ends in -ing, so no hive can keep the rule."""
    words = [word for word in shipped.familiar if word.endswith("ing")]
    small, hive = Lexicon.of(familiar=words), games()["hive"]
    monkeypatch.setattr(dealing, "current_lexicon", lambda: small)
    monkeypatch.setattr(dealing, "MAX_MISFITS", 20)
    seen = list(islice(dealing.best_candidates(hive, DAY, small), 20))
    fewest = min(len(hive.featured(board)) for board in seen)
    nearest = min(hive.misfit(b, small) for b in seen if len(hive.featured(b)) == fewest)

    puzzle = dealing.daily_puzzle(hive, DAY)
    assert hive.misfit(puzzle.board, small) == nearest > 0
    assert puzzle.rating["label"] in LABELS


def test_the_last_unused_letters_are_dealt_though_they_do_not_fit(db, monkeypatch):
    hive, letters = games()["hive"], "acehkt"
    words = [f"{a}{b}ed" for a in letters for b in letters]
    small = Lexicon.of(familiar=["hatcked", *words])
    monkeypatch.setattr(dealing, "current_lexicon", lambda: small)
    monkeypatch.setattr(dealing, "MAX_CANDIDATES", 5)
    assert dealing.daily_puzzle(hive, DAY).fingerprint == "acdehkt"


@pytest.mark.parametrize(
    ("goal", "label", "obscurity"),
    [(1, "easy", -2), (5, "medium", 0.5), (6, "hard", 3), (99, "hard", 3)],
)
def test_the_label_follows_the_most_obscure_word_that_a_win_takes(goal, label, obscurity):
    worth = {"teapot": 16, "tea": 1, "pate": 4}
    lexicon = Lexicon({}, {"tea": 5.0, "teapot": 3.0})
    rating = estimate_difficulty(worth, goal, Bands(medium=0, hard=1), lexicon)
    assert rating == {"label": label, "obscurity": obscurity}
