"""After random play, every page and file gives a round the same score and count of words."""

import csv
import re
from datetime import timedelta
from random import Random
from typing import NamedTuple
from zlib import crc32

import pytest
from bs4 import BeautifulSoup
from django.urls import reverse
from django.utils import timezone

from puzzles.core.models import CLOCK_GRACE
from puzzles.core.registry import daily_series, games
from puzzles.together.rooms.models import Scoring
from tests.authoring import making
from tests.duels import duelling
from tests.games import own_module
from tests.playing import Browser, attribute
from tests.rooms.party import Party, standings

MOVES = 12
OWN_BOARDS = {
    "hunt": {"letters": "team rsin lode quit"},
    "wheel": {"letters": "education", "centre": "d"},
    "hive": {"letters": "teamrni", "centre": "a"},
}
OWN_WORDS = {"wheel": "education", "hive": "painter"}
MODES = [(game.slug, mode) for game in games().values() for mode in game.modes]
ROOMS = [(slug, way) for slug, game in games().items() for way in Scoring if way.suits(game)]


class Figures(NamedTuple):
    score: int
    words: int


def soup(response):
    assert response.status_code == 200
    return BeautifulSoup(response.text, "html.parser")


def number(element):
    return int(re.search(r"\d+", element.get_text())[0])


def figures_in(text):
    return Figures(*(int(re.search(rf"(\d+)\s{unit}", text)[1]) for unit in ("point", "word")))


def rows_in(response):
    return list(csv.DictReader(response.content.decode("utf-8-sig").splitlines()))


class Player:
    """Plays one round at random, and remembers what the play page showed last."""

    def __init__(self, table, dice):
        self.table, self.dice, self.browser = table, dice, table.browser
        self.address = f"/{table.puzzle.slug}/play/{table.puzzle.key}/"
        # Rivals and teammates draw on the same few words, so that some are found twice.
        self.words = [move["word"] for move in table.winning_moves[:: dice.choice([1, 2])]][:16]
        self.words += [answer.word for answer in table.answers if not answer.familiar][:3]
        table.start()

    def word(self):
        return {"word": self.dice.choice(self.words)}

    def moves(self):
        game, dice = self.table.puzzle.game, self.dice
        if random_moves := getattr(own_module(game.slug, "playing"), "random_moves", None):
            return random_moves(self.table, dice)
        roll = dice.random()
        if roll < 0.15:
            return [{"word": dice.choice([self.word()["word"][::-1], "zzzq", "a"])}]
        if roll < 0.4 and game.hint_moves:
            kind, word = dice.choice(sorted(game.hint_moves)), dice.randrange(6)
            places = [str(word), *(f"{word}:{hints}" for hints in range(dice.randint(1, 3)))]
            return [{"kind": kind, "at": at} for at in places]
        return [self.word()]

    def move(self, **timing):
        reply = self.table.send(*(move | timing for move in self.moves()))
        assert reply.status_code == 200

    def read_play_page(self):
        """None for a round that has ended by itself."""
        page = soup(self.browser.get(self.address, follow=True))
        if not page.select("#progress"):
            return None
        self.listed = {
            item.a["data-found"]: number(item.small)
            for item in page.select("#found li")
            if not item.has_attr("data-overtime")
        }
        return Figures(number(page.select_one("#progress [data-score]")), len(self.listed))

    def ending(self):
        return soup(self.browser.get(self.address, follow=True))

    def download(self):
        [round_] = self.browser.post("/accounts/download/").json()["rounds"]
        return Figures(round_["score"], round_["word_count"])


def read_ending(page):
    """The figures at the top, which the list of words beneath must add up to."""
    score = number(page.select_one(".tally [data-score]"))
    notes = [word.find_next("small").text for word in page.select("#lists [data-found]")]
    points = [int(worth[1]) for note in notes if (worth := re.match(r"\+(\d+)", note))]
    hints = re.search(r"less (\d+) for hints", page.select_one(".tally").text)
    assert sum(points) - int(hints[1] if hints else 0) == score
    counts = [number(each) for each in page.select("[data-word-count]")]
    assert set(counts) == {len(points)}
    return Figures(score, len(points))


def play(players, time_machine):
    """Gives each play page's figures. Then the clock runs out on words that must not count."""
    for _ in range(MOVES):
        for player in players:
            player.move()
    shown = [player.read_play_page() for player in players]
    if deadline := players[0].table.round.deadline:
        time_machine.move_to(deadline + CLOCK_GRACE + timedelta(seconds=1))
        for player in players:
            for in_time in (True, False, True, False):
                player.move(in_time=in_time)
    return [own or read_ending(each.ending()) for own, each in zip(shown, players, strict=True)]


def play_alone(table, seed, time_machine):
    player = Player(table, Random(seed))
    [shown] = play([player], time_machine)
    assert player.read_play_page() in (shown, None)
    table.end()
    ending = player.ending()
    assert read_ending(ending) == shown
    assert player.download() == shown
    if shared := ending.select_one("textarea.share-box"):
        assert figures_in(shared.text) == shown
    return shown


@pytest.fixture
def seed(request):
    """Each case has play of its own, which is the same in every run."""
    return crc32(request.node.name.encode())


@pytest.fixture
def ann(db):
    """She plays on after the clock, where the kind of puzzle lets her. Bob never does."""
    browser = Browser.logged_in("ann")
    browser.post("/accounts/overtime/", {"plays_overtime": "on"})
    return browser


@pytest.fixture(autouse=True)
def _same_boards(monkeypatch, seed):
    monkeypatch.setattr("secrets.randbits", Random(seed).getrandbits)


@pytest.mark.parametrize("key", daily_series())
def test_a_daily(ann, key, seed, time_machine):
    table = ann.open(reverse("daily", args=[daily_series()[key]]))
    shown = play_alone(table, seed, time_machine)
    assert figures_in(soup(ann.get("/")).select_one(f".daily[data-game='{key}']").text) == shown

    time_machine.move_to(timezone.now() + timedelta(days=1))
    answers = soup(ann.get(f"{table.puzzle.get_absolute_url()}answers/"))
    assert figures_in(answers.select_one("[data-your-figures]").text) == shown
    if table.puzzle.game.has_fixed_letters:
        assert len(answers.select("[data-yours]")) == shown.words


@pytest.mark.parametrize(("slug", "mode"), MODES)
def test_a_practice_puzzle(ann, bob, slug, mode, seed, time_machine):
    browser = ann if seed % 2 else bob
    play_alone(browser.open(f"/{slug}/{mode}/{seed % 100 + 1}/"), seed, time_machine)


@pytest.mark.parametrize("slug", OWN_BOARDS)
def test_a_players_own_board(ann, slug, seed, time_machine):
    address = ann.post(f"/{slug}/solver/play/", OWN_BOARDS[slug]).url
    play_alone(ann.open(address), seed, time_machine)


@pytest.mark.parametrize("slug", [slug for slug, game in games().items() if game.maker])
def test_an_authored_puzzle(ann, bob, slug, seed, time_machine):
    authored = making.make(bob, OWN_WORDS.get(slug, "apple, table, garden, stone"), slug)
    shown = play_alone(making.join(authored, "Ann", ann), seed, time_machine)

    cell = soup(bob.get(making.own(authored, "results"))).select_one("[data-player=Ann] td")
    assert Figures(number(cell), number(cell.small)) == shown
    [row] = rows_in(bob.get(making.own(authored, "csv")))
    assert Figures(int(row["Score"]), int(row["Words in all"])) == shown


def test_a_duel(ann, bob, seed, time_machine):
    duel = duelling.challenge(ann)
    duelling.accept(bob, duel)
    address = duel.puzzle.get_absolute_url()
    shown = [
        play_alone(ann.open(address), seed, time_machine),
        play_alone(bob.open(address), seed + 1, time_machine),
    ]

    page = soup(duelling.page(ann, duel))
    sides = zip(page.select(".versus dd"), page.select("[data-side]"), strict=True)
    for figures, (score, side) in zip(shown, sides, strict=True):
        assert Figures(number(score), number(side.h2.span)) == figures
        points = [number(each) for each in side.select("li small")]
        assert Figures(sum(points), len(points)) == figures


@pytest.mark.parametrize(("slug", "scoring"), ROOMS)
def test_a_room(ann, bob, slug, scoring, seed, time_machine):
    party, dice = Party(time_machine), Random(seed)
    names = {"Ann": ann, "Bob": bob}
    for name, browser in names.items():
        party.join(name, browser)
    players = [Player(table, dice) for table in party.start(ann, bob, game=slug, scoring=scoring)]
    shown = play(players, time_machine)
    if scoring is Scoring.UNIQUE:
        shared = players[0].listed.keys() & players[1].listed.keys()
        kept = [[n for word, n in each.listed.items() if word not in shared] for each in players]
        shown = [Figures(sum(points), len(points)) for points in kept]

    rows = {row["Nickname"]: row for row in rows_in(party.host.get(f"{party.address}results.csv"))}
    own = {name: Figures(int(row["Points"]), int(row["Words"])) for name, row in rows.items()}
    for name, player, figures in zip(names, players, shown, strict=True):
        assert read_ending(player.ending()) == figures
        assert player.download() == figures
        results = party.page(player.browser)
        assert standings(results) == {name: each.score for name, each in own.items()}
        if scoring is Scoring.TEAM:
            # A team has one score, and the table says what each member brought to it.
            team = soup(results).select_one("#team").text
            hints = re.search(r"less (\d+) for hints", team)
            score, words = map(sum, zip(*own.values(), strict=True))
            assert Figures(score - int(hints[1] if hints else 0), words) == figures
            assert f"{figures.score} point" in team
        else:
            points = list(map(int, attribute(results, "data-word-points")))
            assert Figures(sum(points), len(points)) == own[name] == figures
