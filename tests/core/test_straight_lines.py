"""No board that is dealt or made spells a censored word in a straight line."""

import re
from dataclasses import replace
from datetime import timedelta

import pytest
from django.utils import timezone

from lexicon.lines import runs, spells_censored_word
from lexicon.overlay import with_own_words
from lexicon.words import FAMILY
from puzzles.core.dealing import daily_puzzle, store_daily
from puzzles.core.models import Puzzle
from puzzles.core.registry import games
from puzzles.core.scheduling import deal_ahead
from puzzles.core.templatetags.shuffles import rack_shuffles, row_shuffles
from tests.support.lines import readable

MODES = [(slug, mode) for slug, game in games().items() for mode in game.modes]


def censored(game, board, lexicon):
    seen = readable(game.slug, game.describe(board))
    return {word for word in seen if lexicon.status(word) in FAMILY.censored}


@pytest.mark.parametrize(("slug", "mode"), MODES)
def test_a_game_knows_every_line_of_its_board(shipped, slug, mode):
    game = games()[slug]
    board = game.deal(mode, 3, shipped)
    assert set(runs(game.lines(board))) == readable(slug, game.describe(board))
    assert not censored(game, board, shipped)


@pytest.mark.parametrize("slug", games())
def test_no_deal_spells_a_censored_word(shipped, slug):
    game = games()[slug]
    for number in range(12 if slug == "chute" else 60):
        assert not censored(game, game.deal(game.daily_mode, number, shipped), shipped), number


@pytest.mark.parametrize(
    ("slug", "words"),
    [
        ("hunt", "class canal title Sussex grape analysis"),
        ("chute", "class canal title grape"),
        ("scramble", "class Sussex title"),
        ("wheel", "assistant"),
        ("hive", "sixteenth"),
    ],
)
def test_no_made_board_spells_a_censored_word(shipped, slug, words):
    game = games()[slug]
    for attempt in range(4 if slug in ("hunt", "chute") else 20):
        made = game.maker.make(words.split(), shipped, attempt)
        assert not made.left_out
        assert not censored(game, made.board, shipped), attempt


def test_an_authors_own_word_is_not_held_against_her_board(shipped):
    assert spells_censored_word(["xslavex"], shipped)
    assert not spells_censored_word(["xslavex"], with_own_words(shipped, ["slave"]))


@pytest.mark.parametrize("fetch", ["player", "schedule"])
def test_a_rude_daily_that_was_dealt_ahead_is_dealt_again(db, shipped, fetch):
    game, day = games()["hunt"], timezone.localdate() + timedelta(days=3)
    board = game.deal("classic", 1, shipped)
    store_daily(game, day, replace(board, letters=board.letters[:12] + "lana"))
    daily = daily_puzzle(game, day) if fetch == "player" else deal_ahead(game, day, shipped)[0]
    assert not censored(game, daily.board, shipped)
    assert daily_puzzle(game, day) == daily


def test_a_daily_that_someone_has_started_is_kept(alice, shipped):
    game = games()["hunt"]
    table = alice.open("/hunt/daily/")
    table.start()
    daily = table.puzzle
    rude = replace(daily.board, letters=daily.board.letters[:12] + "lana")
    Puzzle.objects.update(stored_board=game.dump(rude))
    assert daily_puzzle(game, daily.date) == daily


def shuffled(tiles, shuffles):
    return ["".join(sorted(tiles)[int(at)] for at in each.split(",")) for each in shuffles.split()]


def test_the_shuffle_button_is_offered_no_rude_order(db, shipped):
    rows = shuffled("slacs", row_shuffles("slacs", "class"))
    assert len(rows) > 5
    assert not [row for row in rows if "ass" in row or "ssa" in row]

    game = games()["wheel"]
    board = replace(game.deal("standard", 1, shipped), letters="tsxsaseit")
    rings = shuffled("tsxsseit", rack_shuffles(game, board))
    assert len(rings) > 3
    for ring in rings:
        assert not censored(game, replace(board, letters=f"{ring[:4]}a{ring[4:]}"), shipped)


@pytest.mark.parametrize("slug", ["wheel", "hive", "scramble"])
def test_the_page_carries_the_shuffles(alice, slug):
    assert re.search(r'data-shuffles="\d+,', alice.open(f"/{slug}/daily/").page.text)
