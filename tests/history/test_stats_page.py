import re
from collections import Counter
from datetime import date, timedelta

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from puzzles.core.registry import games
from puzzles.progress.history.charts import length_columns, trend
from puzzles.progress.history.records import RECENT_ROUNDS, RoundSummary
from tests.playing import attribute
from tests.support.histories import fill_history


def figures(browser):
    return dict(re.findall(r'data-stat="(.*?)"[^>]*>(.*?)<', browser.get("/stats/").text))


def chart(browser, name):
    pattern = rf'data-chart="{name}".*?</figure>'
    return re.search(pattern, browser.get("/stats/").text, re.DOTALL)[0]


def words_of(table, length):
    return [answer.word for answer in table.answers if len(answer.word) == length]


def test_with_no_rounds_each_game_is_offered(guest):
    page = guest.get("/stats/")
    assert attribute(page, "data-chart") == []
    assert set(games()) <= set(attribute(page, "id"))
    assert "/hive/daily/" in attribute(page, "href")


def test_the_figures_are_the_players_own(alice, bob):
    won = alice.open("/wheel/daily/")
    won.win()
    for number in (1, 2):
        lost = alice.open(f"/wheel/standard/{number}/")
        lost.start()
        lost.end()
    alice.open("/wheel/standard/3/").start()
    assert figures(alice) == {
        "streak": "1",
        "best-streak": "1",
        "spare-days": "0",
        "played": "4",
        "won": "1",
        "win-rate": "33%",
        "best-score": str(won.round.score),
        "longest-word": won.answers[0].word.upper(),
    }
    assert figures(bob) == {}


def test_each_chart_says_in_words_what_it_shows(alice):
    table = alice.open("/wheel/daily/")
    table.play(*words_of(table, 4)[:2], words_of(table, 9)[0])
    table.send({"kind": "hint", "at": "0:0"})
    goal = table.board.targets["Very good"]
    assert f"reached 3 words. The target was {goal}." in chart(alice, "trend")
    assert f"<td>1 Mar 2027</td><td>3</td><td>{goal}</td><td>No</td>" in chart(alice, "trend")
    lengths = dict(re.findall(r"(\d+) letters: (\d+)", chart(alice, "lengths")))
    assert lengths == {"4": "2", "5": "0", "6": "0", "7": "0", "8": "0", "9": "1"}
    assert "Excellent, a win: 0. Very good, a win: 0. Good: 0. No rank: 1." in chart(alice, "ranks")
    assert "Not played, 98 days: 23 November to 28 February." in chart(alice, "calendar")
    assert "In play, 1 day: 1 March." in chart(alice, "calendar")


@pytest.mark.parametrize("game", games())
def test_a_round_with_no_words_can_be_drawn(alice, game):
    alice.open(f"/{game}/daily/").start()
    assert "No words in your first round" in chart(alice, "lengths")
    assert chart(alice, "trend").count("<circle") == 1


def test_words_in_overtime_are_left_out(alice, time_machine):
    alice.post("/accounts/", {"plays_overtime": "on"})
    table = alice.open("/hunt/sprint/1/")
    table.start()
    table.play(words_of(table, 4)[0])
    time_machine.shift(timedelta(minutes=2))
    assert table.verdict(word=words_of(table, 5)[0]) == "accepted"
    assert "4 letters: 1. 5 letters: 0." in chart(alice, "lengths")


def test_the_trend_shows_the_latest_rounds_oldest_first(alice):
    fill_history(alice.player, RECENT_ROUNDS + 5)
    for section in alice.get("/stats/").context["played"]:
        charts = alice.get(f"/stats/?game={section.game.slug}").context["charts"]
        dates = [summary.started_on for summary in charts.trend.recent]
        assert dates == [date(2027, 3, 1) - timedelta(n) for n in reversed(range(RECENT_ROUNDS))]
        assert sum(bar.words for bar in charts.lengths) == 30 * RECENT_ROUNDS


def test_a_point_is_above_the_goal_line_only_if_it_beat_the_goal():
    drawn = trend([RoundSummary(1, 1, date.min, score, 40) for score in (0, 20, 40, 80, 4000)])
    assert [point.y for point in drawn.points] == [120, 105, 90, 60, 0]
    assert drawn.goal_y == 90


def test_very_long_words_share_the_last_column():
    columns = length_columns(Counter({3: 1000, 10: 1, 14: 2}))
    assert [(each.label, each.words, each.height) for each in (columns[0], columns[-1])] == [
        ("3", 1000, 120),
        ("10+", 3, 1),
    ]


@pytest.mark.parametrize("url", ["/stats/", "/", "/wheel/", "/wheel/archive/"])
def test_queries_do_not_grow_with_the_history(alice, bob, url, django_assert_num_queries):
    fill_history(alice.player, 60)
    for game in games():
        bob.open(f"/{game}/daily/").start()
    with CaptureQueriesContext(connection) as with_one_round:
        bob.get(url)
    with django_assert_num_queries(len(with_one_round)):
        assert alice.get(url).status_code == 200


def test_wrong_method(guest):
    assert guest.post("/stats/").status_code == 405


def test_charts_are_drawn_for_one_game_at_a_time(alice):
    fill_history(alice.player, 6)
    for asked, drawn in (("", "hunt"), ("hive", "hive"), ("chess", "hunt")):
        page = alice.get("/stats/", {"game": asked})
        assert [name for name in attribute(page, "id") if name.endswith("-trend")] == [
            f"{drawn}-trend"
        ]
        assert "?game=wheel#wheel" in attribute(page, "href")
