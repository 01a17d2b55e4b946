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
from puzzles.kit import Bands, estimate_difficulty

DAY = date(2027, 3, 1)
LABELS = {"easy", "medium", "hard"}


def check_hunt(board, lexicon):
    familiar = sum((len(word) - 2) ** 2 for word in board.words if lexicon.is_familiar(word))
    assert 22 * familiar <= 100 * board.par <= 28 * familiar
    assert max(Counter(board.letters).values()) <= 4


def check_wheel(board, lexicon):
    plurals = [word for word in board.pool if word[-1] == "s" and lexicon.accepts(word[:-1])]
    assert 4 * len(plurals) <= len(board.pool)


def check_hive(board, lexicon):
    assert 3 * sum(word.endswith(("ing", "ed")) for word in board.pool) <= len(board.pool)
    assert 60 <= board.targets["Amazing"] <= 140


CHECKS = {"hunt": check_hunt, "wheel": check_wheel, "hive": check_hive}


@pytest.mark.parametrize("slug", games())
def test_a_year_of_dailies_keeps_the_rules(db, shipped, slug):
    game = games()[slug]
    year = [dealing.daily_puzzle(game, DAY + timedelta(days)) for days in range(365)]
    assert len({puzzle.fingerprint for puzzle in year}) == 365
    for puzzle in year:
        assert game.misfit(puzzle.board, shipped) == 0
        words = game.counted_words(puzzle.board, shipped)
        assert words
        assert all(map(shipped.is_listable, words))
    if slug in CHECKS:
        for puzzle in year:
            CHECKS[slug](puzzle.board, shipped)
        labels = Counter(puzzle.rating["label"] for puzzle in year)
        assert labels.keys() == LABELS
        assert min(labels.values()) > 365 / 5


@pytest.mark.parametrize("slug", CHECKS)
def test_scheduling_deals_what_a_waiting_player_would_get(db, shipped, slug):
    on_demand = dealing.daily_puzzle(games()[slug], DAY)
    Puzzle.objects.all().delete()
    ahead, _ = deal_ahead(games()[slug], DAY, shipped)
    assert (ahead.board, ahead.rating) == (on_demand.board, on_demand.rating)


@pytest.mark.parametrize("slug", CHECKS)
def test_the_page_shows_the_label(alice, slug):
    table = alice.open(f"/{slug}/daily/")
    assert f"est. {table.puzzle.rating['label']}" in table.page.text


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
    seen = islice(dealing.daily_candidates(hive, DAY, small), dealing.MAX_MISFITS)
    nearest = min(hive.misfit(board, small) for board in seen)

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
