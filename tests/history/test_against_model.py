"""Plays seeded random histories through the real rounds, and checks them against model.py."""

import random
import secrets
from collections import Counter
from datetime import UTC, date, datetime, time, timedelta
from zoneinfo import ZoneInfo

import pytest
from django.test import RequestFactory
from django.utils import timezone

from puzzles.accounts.visitors import Visitor
from puzzles.core.dealing import daily_puzzle, practice_puzzle
from puzzles.core.registry import games
from puzzles.core.rounds import play
from puzzles.core.stats import stats_by_mode, streaks
from puzzles.kit import END, START, MoveRequest
from puzzles.progress.history.days import daily_history
from tests.history import model
from tests.history.model import DAY

GAMES = ("hunt", "wheel")
DAYS = 45
CLOCK_TIMES = [time(0, 3), time(0, 20), time(1, 30), time(3, 15), time(12), time(23, 59)]
# Where a player starts, where they move to, and the first date. Each has a clock change in it.
JOURNEYS = [
    ("America/New_York", "Pacific/Kiritimati", date(2027, 3, 1)),
    ("Pacific/Kiritimati", "America/New_York", date(2027, 10, 5)),
    ("Australia/Lord_Howe", "Pacific/Pago_Pago", date(2027, 3, 25)),
    ("Pacific/Pago_Pago", "Australia/Lord_Howe", date(2027, 9, 1)),
]


class Life:
    """One player, who does everything twice: on the site, and in the model."""

    def __init__(self, user, zone, lexicon, dice):
        self.user, self.zone, self.lexicon, self.dice = user, ZoneInfo(zone), lexicon, dice
        self.goes = {}
        self.seen = set()

    @property
    def visitor(self):
        request = RequestFactory().get("/")
        request.user, request.COOKIES["zone"] = self.user, self.zone.key
        return Visitor(request)

    @property
    def today(self):
        return timezone.now().astimezone(self.zone).date()

    def send(self, puzzle, attempt, moves):
        keyed = [MoveRequest(key=secrets.token_hex(8), **move) for move in moves]
        play(puzzle, self.visitor, attempt, keyed)

    def take_turn(self, puzzle, how, attempt=1):
        now, board = timezone.now(), puzzle.board
        if (puzzle, attempt) not in self.goes:
            self.send(puzzle, attempt, [{"kind": START}])
            self.goes[puzzle, attempt] = model.Go(
                game=puzzle.slug,
                mode=puzzle.mode,
                needs=board.par if puzzle.slug == "hunt" else board.targets["Very good"],
                daily=puzzle.date,
                is_replay=attempt > 1,
                began=now,
                on_its_date=puzzle.date in model.dates_open_to_start(now, self.zone),
                seconds=puzzle.game_mode.seconds,
            )
        go = self.goes[puzzle, attempt]
        left = [a.word for a in puzzle.game.answers(board, self.lexicon) if a.word not in go.words]
        words = left[:28] if how == "win" else left[-self.dice.randint(1, 3) :]
        self.send(puzzle, attempt, [{"word": word} for word in words])
        go.find(words, now, self.today)
        if how == "give up":
            self.send(puzzle, attempt, [{"kind": END}])
            go.ended = True

    def live_a_day(self, slug):
        game, dice = games()[slug], self.dice
        yesterday = daily_puzzle(game, self.today - DAY)
        go = self.goes.get((yesterday, 1))
        if not (go and go.won_on) and dice.random() < 0.6:
            self.take_turn(yesterday, "win")
        how = dice.choices(["win", "dabble", "give up", None], [80, 10, 4, 6])[0]
        if how:
            self.take_turn(daily_puzzle(game, self.today), how)
        any_way = dice.choice(["win", "dabble", "give up"])
        if dice.random() < 0.3:
            self.take_turn(daily_puzzle(game, self.today - dice.randint(2, 5) * DAY), any_way)
        elif dice.random() < 0.3:
            puzzle = practice_puzzle(
                game, "sprint" if slug == "hunt" else "small", dice.randint(1, 5)
            )
            first = self.goes.get((puzzle, 1))
            self.take_turn(puzzle, any_way, 2 if first and first.is_closed(timezone.now()) else 1)

    def compare(self):
        now, visitor = timezone.now(), self.visitor
        counted = [go for go in self.goes.values() if not go.is_replay]
        by_mode = {}
        for go in counted:
            by_mode.setdefault((go.game, go.mode), []).append(go)
        assert {
            key: (t.played, t.won, t.lost, t.best_score, len(t.longest_word))
            for key, t in stats_by_mode(visitor.player, now).items()
        } == {key: model.tally(goes, now) for key, goes in by_mode.items()}

        actual = streaks(visitor, now)
        for slug in GAMES:
            goes, s = [go for go in counted if go.game == slug], actual[slug]
            expected = model.streak(goes, now, self.zone)
            assert (s.current, s.best, s.spare_days, s.forgiven) == expected, (slug, now)
            marks = {go.daily: model.mark(go, now) for go in goes if go.daily}
            history = daily_history(visitor.player, slug, s, date.min, date.max, now)
            assert {day: mark.name for day, mark in history.results.items()} == marks
            self.seen |= {*marks.values(), *(["forgiven"] if s.forgiven else [])}


@pytest.mark.parametrize(("home", "away", "first"), JOURNEYS)
def test_a_random_history(alice, shipped, settings, time_machine, home, away, first):
    settings.SECRET_KEY = "seeded"
    dice = random.Random(home)
    life = Life(alice.user, home, shipped, dice)
    moves_on = dice.randint(15, 25)
    time_machine.move_to(datetime.combine(first - DAY, time(), UTC), tick=False)
    for number in range(DAYS):
        if number == moves_on:
            life.zone = ZoneInfo(away)
            life.compare()
        moment = datetime.combine(first + number * DAY, dice.choice(CLOCK_TIMES), life.zone)
        time_machine.move_to(max(moment.astimezone(UTC), timezone.now()), tick=False)
        life.compare()
        for slug in GAMES:
            life.live_a_day(slug)
        time_machine.shift(timedelta(minutes=dice.choice([0, 2, 3])))
        life.compare()
    # Or the history was too tame to prove much.
    assert life.seen == {"won", "later", "lost", "open", "forgiven"}

    alice.force_login(alice.user)
    for section in alice.get("/stats/").context["played"]:
        goes = [go for go in life.goes.values() if go.game == section.game.slug]
        latest = [go for go in goes if not go.is_replay][-30:]
        lengths = Counter(min(len(word), 10) for go in latest for word in go.words)
        charts = alice.get(f"/stats/?game={section.game.slug}").context["charts"]
        drawn = {int(each.label.strip("+")): each.words for each in charts.lengths}
        assert Counter(drawn) == lengths
        assert charts.trend.wins == sum(go.won_on is not None for go in latest)
