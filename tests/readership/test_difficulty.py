"""The reports find what was planted, and report no noise."""

import random
from collections import Counter
from datetime import date, timedelta
from math import comb

import pytest

from lexicon.live import current_lexicon
from lexicon.models import Change
from lexicon.words import Status
from lexicon.workbench.decisions import decide, undo
from puzzles.accounts.models import Player
from puzzles.core.models import Puzzle, Round
from puzzles.core.registry import daily_series, games
from puzzles.editing.readership.labels import LABELS, LabelReport, PlayedDaily
from puzzles.editing.readership.models import WordCounts
from puzzles.editing.readership.significance import chance_of_at_most
from puzzles.operations.cleanup import clean_up
from tests.readership.seeding import board, seed_history

PAGE = "/admin/readership/wordcounts/"
TODAY = date(2027, 3, 1)
AN_EASY_DAY = TODAY - timedelta(days=12)


@pytest.fixture
def hard_word():
    return board(1).pool[3]


@pytest.fixture
def rare_word(shipped):
    words = (answer.word for answer in games()["hive"].answers(board(1), shipped))
    return next(w for w in words if shipped.status(w) is Status.VALID and shipped.is_rare(w))


@pytest.fixture
def planted(db, hard_word, rare_word):
    rates = {hard_word: 0.01, rare_word: 0.7}
    return seed_history(TODAY, win_rates={AN_EASY_DAY: 0.25}, find_rates=rates)


def findings(editor):
    page = editor.get(PAGE).context
    return (
        [wrong.daily.date for wrong in page["wrong_labels"]],
        [record.word for _, record in page["too_hard"]],
        [record.word for _, record in page["well_known"]],
    )


def test_a_planted_word_and_label_are_found(rita, planted, hard_word, rare_word):
    assert findings(rita) == ([AN_EASY_DAY], [hard_word], [rare_word])
    page = rita.get(PAGE, {"game": "hive"}).text
    assert "The labels agree with real play:" in page
    assert "Harder than its label" in page


def test_with_nothing_planted_nothing_is_found(rita):
    seed_history(TODAY)
    assert findings(rita) == ([], [], [])
    page = rita.get(PAGE)
    assert page.context["has_enough_play"]
    verdicts = {str(each.series): each.agreement.code for each in page.context["reports"]}
    assert verdicts == dict.fromkeys(daily_series(), "unknown") | {"hive": "agrees"}

    Puzzle.objects.update(rating=None)
    assert "Too few of these dailies have a label" in rita.get(PAGE).text


def test_clean_up_counts_the_words_before_it_deletes_their_rounds(
    rita, planted, hard_word, rare_word, monkeypatch
):
    monkeypatch.setattr("puzzles.operations.cleanup.time.sleep", lambda seconds: None)
    monkeypatch.setattr("puzzles.operations.cleanup.checkpoint", lambda: None)
    Player.objects.filter(user=None).update(guest_tag=None)
    clean_up()
    assert not Round.objects.exists()
    assert findings(rita) == ([AN_EASY_DAY], [hard_word], [rare_word])


def test_one_tap_decides_a_word_and_an_undo_lists_it_again(rita, planted, hard_word, rare_word):
    rita.post(PAGE, {"word": hard_word, "was": "familiar", "status": "valid"})
    assert current_lexicon().status(hard_word) is Status.VALID
    rita.post(PAGE, {"word": rare_word, "was": "valid", "status": "valid"})
    assert findings(rita)[1:] == ([], [])
    for change in Change.objects.all():
        undo(change, by=rita.user)
    assert findings(rita)[1:] == ([hard_word], [rare_word])


def test_a_blocked_word_is_never_shown_nor_unblocked(rita, planted, rare_word, time_machine):
    time_machine.shift(timedelta(days=-60))
    decide([rare_word], Status.BLOCKED, by=None, reason="A slur")
    time_machine.shift(timedelta(days=60))
    tap = {"word": rare_word, "was": "valid", "status": "familiar"}
    page = rita.post(PAGE, tap, follow=True)
    assert "nothing was done" in page.text
    assert page.context["well_known"] == []
    assert current_lexicon().status(rare_word) is Status.BLOCKED


def test_a_daily_is_left_out_until_nobody_can_win_it(rita, hard_word, time_machine):
    newest, *_ = seed_history(TODAY + timedelta(days=2), find_rates={hard_word: 0})
    assert newest.date == TODAY - timedelta(days=1)
    time_machine.move_to("2027-03-02T11:59Z")
    rita.logout()
    rita.force_login(rita.user)
    assert findings(rita)[1] == []
    time_machine.move_to("2027-03-02T12:01Z")
    assert findings(rita)[1] == [hard_word]


@pytest.mark.parametrize("slug", ["hive", "scramble"])
def test_a_revealed_word_is_no_find_and_a_glance_is_no_reader(
    alice, bob, guest, time_machine, slug
):
    winner, helped = alice.open(f"/{slug}/daily/"), bob.open(f"/{slug}/daily/")
    winner.win()
    shown = helped.puzzle.game.clue_words(helped.board, [], helped.lexicon)[0]
    helped.send({"kind": "show", "at": shown.at})
    helped.win()
    other = next(move for move in winner.winning_moves if move["word"] != shown.word)
    guest.open(f"/{slug}/daily/").send({"kind": "hint", "at": shown.at})
    time_machine.shift(timedelta(days=3))
    clean_up()
    counts = WordCounts.objects.get()
    assert counts.required[shown.word] == [1, 2]
    assert (counts.required | counts.rare)[other["word"]] == [2, 2]


def simulated(dice, rates, days, players):
    dailies = []
    for day in range(days):
        rate = rates[day % 3] + dice.uniform(-0.05, 0.05)
        winners = sum(dice.random() < rate for _ in range(players))
        dailies.append(PlayedDaily(TODAY, LABELS[day % 3], players, winners))
    return LabelReport(daily_series()["hive"], dailies)


@pytest.mark.parametrize(("days", "players"), [(12, 5), (30, 8), (90, 30)])
def test_labels_that_mean_nothing_are_seldom_reported_as_meaning_something(days, players):
    dice = random.Random(days)
    reports = [simulated(dice, (0.5, 0.5, 0.5), days, players) for _ in range(200)]
    verdicts = Counter(report.agreement.code for report in reports)
    assert verdicts["unknown"] + verdicts["flat"] >= 194
    assert sum(any(report.wrong_labels()) for report in reports) <= 2


@pytest.mark.parametrize(
    ("rates", "days", "verdict"),
    [
        ((0.8, 0.55, 0.3), 60, "agrees"),
        ((0.56, 0.5, 0.44), 60, "slight"),
        ((0.5, 0.5, 0.5), 60, "flat"),
        ((0.3, 0.55, 0.8), 60, "backwards"),
        ((0.8, 0.55, 0.3), 6, "unknown"),
    ],
)
def test_the_verdict_follows_the_win_rates(rates, days, verdict):
    assert simulated(random.Random(1), rates, days, players=200).agreement.code == verdict


def test_the_binomial_tail_is_exact():
    exact = sum(comb(40, n) * 0.3**n * 0.7 ** (40 - n) for n in range(8))
    assert chance_of_at_most(7, 40, 0.3) == pytest.approx(exact)
    assert chance_of_at_most(50_000, 100_001, 0.5) == pytest.approx(0.5)


def test_with_no_play_nothing_is_said_of_chance(rita):
    page = rita.get("/admin/readership/wordcounts/")
    assert "too little play" in page.text
    assert "None stands out" not in page.text
