import json
import re
from datetime import date
from functools import partial
from io import StringIO

import pytest
from django.core.management import call_command

from puzzles.core.models import Puzzle
from puzzles.core.registry import daily_series, games
from puzzles.games.chute import rating
from puzzles.games.chute.rules import format_columns
from puzzles.kit import Dice


@pytest.fixture
def schedule(db, monkeypatch):
    monkeypatch.setattr(rating, "rate", partial(rating.rate, playouts=100))

    def run(days):
        out = StringIO()
        call_command("schedule", days=days, json=True, stdout=out)
        return [json.loads(line) for line in out.getvalue().splitlines()]

    return run


def test_a_daily_dealt_on_demand_is_kept_and_labelled_once_rated(alice, schedule):
    before = alice.open("/chute/daily/")
    assert not re.search("· (easy|medium|hard)<", before.page.text)

    first = schedule(days=1)
    assert [(line["game"], line["mode"], line["dealt"]) for line in first] == [
        (each.game.slug, each.mode, each.game.slug != "chute") for each in daily_series().values()
    ]
    for line in first:
        puzzle = Puzzle.objects.get(slug=line["game"], mode=line["mode"])
        assert line["letters"] == getattr(puzzle.board, "letters", puzzle.fingerprint)
        assert bool(line["featured"]) == (line["game"] != "chute")
        assert set(line["featured"]) <= set(puzzle.game.counted_words(puzzle.board, puzzle.lexicon))
    after = alice.open("/chute/daily/")
    assert after.board == before.board
    [label] = [line["label"] for line in first if line["game"] == "chute"]
    assert f"· {label}<" in after.page.text

    stored = list(Puzzle.objects.order_by("pk").values())
    assert not any(line["dealt"] for line in schedule(days=1))
    assert list(Puzzle.objects.order_by("pk").values()) == stored


def test_monday_is_easier_than_the_weekend(shipped):
    chute = games()["chute"]

    def clear_rate(day):
        boards = (chute.deal("standard", number, shipped) for number in range(100))
        board = chute.choose_daily(boards, day, shipped)
        return rating.rate(board, shipped, Dice("check"), playouts=1000).overall_clear_rate

    assert clear_rate(date(2027, 1, 4)) > clear_rate(date(2027, 1, 9))


def test_the_admin_sets_the_simulation_beside_the_players(alice, bob, guest, admin_client):
    alice.open("/chute/daily/").win()
    guest.open("/chute/daily/").end()
    table = bob.open("/chute/daily/")
    table.send({"kind": "coach", "at": format_columns(table.board.columns)})
    table.win()
    rated = {"label": "hard", "overall_clear_rate": 0.021, "clear_rate": {"novice": 0.004}}
    Puzzle.objects.update(rating=rated)

    page = admin_client.get("/admin/chute/chuteboard/").text
    for cell in ("hard", "2.1%", "novice 0.4%", "3", "33.3%", "66.7%"):
        assert f">{cell}</td>" in page
    assert alice.get("/admin/chute/chuteboard/").status_code != 200
