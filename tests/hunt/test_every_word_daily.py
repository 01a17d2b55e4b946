"""Every word has a daily of its own, beside Word Hunt's."""

from datetime import timedelta

from django.utils import timezone

from puzzles.core.dealing import daily_puzzle
from puzzles.core.registry import games

DAILY = "/hunt/complete/daily/"


def test_it_has_its_own_card_streak_archive_leaderboard_and_share(alice):
    today = timezone.localdate()
    table = alice.open(DAILY)
    assert (table.puzzle.mode, table.puzzle.date) == ("complete", today)
    assert table.puzzle.get_absolute_url() == f"{DAILY}{today}/"
    table.send(*({"kind": "word", "word": word} for word in table.board.pool))

    for page in ("/", "/hunt/"):
        text = alice.get(page).text
        assert 'data-game="hunt/complete" data-status="won"' in text
        assert 'data-game="hunt" data-status="new"' in text
    assert 'data-stat="streak">1<' in alice.get("/hunt/complete/archive/").text
    assert 'data-stat="streak">0<' in alice.get("/hunt/archive/").text
    assert "Daily streak: 1. Best: 1." in alice.get("/stats/").text
    assert "You would be number" in alice.get("/leaderboards/hunt/complete/").text
    assert "This leaderboard opens once" in alice.get("/leaderboards/hunt/").text
    assert "Every word: Daily" in alice.get(f"/hunt/play/{table.puzzle.key}/share/").text
    assert alice.open("/hunt/daily/").puzzle.mode == "classic"


def test_its_other_days_have_their_addresses(alice):
    today, day = timezone.localdate(), timedelta(days=1)
    assert alice.open(f"{DAILY}{today - day}/").puzzle.mode == "complete"
    assert "Every word ·" in alice.get(f"{DAILY}{today - day}/answers/").text
    assert f'href="{DAILY}"' in alice.get(f"{DAILY}{today + day}/").text
    assert alice.get("/hunt/sprint/daily/").status_code == 404


def test_it_grows_from_monday_to_saturday(db):
    today = timezone.localdate()
    monday = today - timedelta(days=today.weekday())
    week = [daily_puzzle(games()["hunt"], monday + timedelta(n), "complete") for n in (0, 3, 5)]
    assert [puzzle.rating["label"] for puzzle in week] == ["easy", "medium", "hard"]
