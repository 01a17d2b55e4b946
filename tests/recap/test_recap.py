import re
from datetime import UTC, datetime, timedelta

import pytest
from django.db import connection
from django.template.loader import render_to_string
from django.test.utils import CaptureQueriesContext

from puzzles.core.registry import games
from puzzles.games.chute.rules import drop, format_columns
from puzzles.games.chute.templatetags.chute import chute_tiles
from puzzles.progress.recap import find_rates
from puzzles.progress.recap import recap as review
from puzzles.progress.recap.entries import ListedWord
from puzzles.progress.recap.templatetags.recap import word_items
from tests.playing import Browser, attribute
from tests.together import rule

# Those with many answers to one set of letters.
WORD_FINDING_GAMES = ["hunt", "wheel", "hive"]
NOON = datetime(2027, 5, 5, 12, tzinfo=UTC)


@pytest.fixture(autouse=True)
def _at_noon(time_machine):
    time_machine.move_to(NOON, tick=False)


def notes(response):
    """What stands beside each listed word."""
    items = re.findall(r'data-(?:found|missed)="(\w+)".*?</a>(.*?)</li>', response.text)
    return {word: re.sub("<.*?>", "", rest).split() for word, rest in items}


def finish(browser, url, *words):
    table = browser.open(url)
    table.start()
    table.play(*words)
    return table.end()


def lists_url(table):
    return table.url.replace("moves", "words")


@pytest.mark.parametrize("game", WORD_FINDING_GAMES)
def test_the_reply_that_ends_a_round_lists_every_answer_once(alice, game):
    table = alice.open(f"/{game}/daily/")
    words = [answer.word for answer in table.answers]
    ending = finish(alice, f"/{game}/daily/", words[5], words[0])

    assert attribute(ending, "data-found") == [words[5], words[0]]
    missed = sorted(table.answers[1:5] + table.answers[6:], key=lambda answer: not answer.familiar)
    assert attribute(ending, "data-missed") == [answer.word for answer in missed]
    listed = notes(ending)
    for answer in table.answers:
        assert listed[answer.word][0] == f"+{answer.points}"
        assert ("rare" in listed[answer.word]) == table.lexicon.is_rare(answer.word)
        assert f'href="/words/{answer.word}/"' in ending.text


def test_a_chute_review_keeps_the_order_of_play_and_counts_a_round_once(alice, bob):
    table = alice.open("/chute/daily/")
    first = table.board.routes[0][:1]
    table.follow(first)
    table.send({"kind": "undo", "at": format_columns(drop(table.board.columns, first[0].trail))})
    table.win()
    finish(bob, "/chute/daily/")

    page = alice.get("/chute/daily/")
    assert attribute(page, "data-found") == [step.word for step in table.board.routes[0]]
    assert table.round.moves.filter(word=first[0].word).count() > 1
    assert notes(page)[first[0].word][-1] == "50%"
    assert not attribute(page, "data-trail")


def test_words_come_in_the_order_asked_for(alice, bob):
    table = alice.open("/wheel/daily/")
    answers = table.answers
    finish(bob, "/wheel/daily/", answers[-1].word)
    table.end()

    def missed(order):
        page = alice.get("/wheel/daily/", {"order": order})
        fragment = alice.get(lists_url(table), {"order": order})
        assert attribute(page, "data-missed") == attribute(fragment, "data-missed")
        return attribute(page, "data-missed")

    familiar = [answer.word for answer in answers if answer.familiar]
    rare = [answer.word for answer in answers if not answer.familiar]
    assert missed("<nonsense>") == missed("familiar") == familiar + rare
    assert missed("alphabetical") == sorted(familiar + rare)
    assert missed("popular")[0] == answers[-1].word
    assert missed("longest") == [answer.word for answer in answers]


def test_the_chosen_order_is_remembered_for_both_lists_with_rare_words_folded(alice):
    first = alice.open("/hive/standard/1/")
    first.end()
    alice.get(lists_url(first), {"order": "alphabetical", "fold": ""})

    answers = alice.open("/wheel/standard/1/").answers
    played = sorted((answer.word for answer in answers[:3]), reverse=True)
    ending = finish(alice, "/wheel/standard/1/", *played)
    missed = sorted(answers[3:], key=lambda answer: (not answer.familiar, answer.word))
    assert attribute(ending, "data-found") == sorted(played)
    assert attribute(ending, "data-missed") == [answer.word for answer in missed]

    alice.get(lists_url(first), {"order": "played", "fold": ""})
    assert attribute(alice.get("/wheel/standard/1/"), "data-found") == played


def test_shares_count_finished_rounds_of_the_day_alone(alice, bob, guest, time_machine):
    url = f"/hive/daily/{NOON.date()}/"
    one, two, three, four = [answer.word for answer in alice.open(url).answers[:4]]
    assert not attribute(finish(alice, url, one, two), "data-crowd")
    finish(bob, url, one)
    finish(guest, url, one, three)
    Browser.logged_in("still playing").open(url).play(four)
    time_machine.shift(timedelta(days=1))
    finish(Browser.logged_in("a day late"), url, four)

    page = alice.get(url)
    assert attribute(page, "data-crowd") == ["3"]
    assert [notes(page)[word][-1] for word in (one, two, three, four)] == [
        "100%",
        "33%",
        "33%",
        "0%",
    ]
    assert "a sample" not in page.text


def test_a_practice_puzzle_has_no_shares(alice, bob):
    finish(bob, "/wheel/standard/1/")
    listed = notes(finish(alice, "/wheel/standard/1/"))
    assert listed
    assert not any(note[-1].endswith("%") for note in listed.values())


def test_a_big_crowd_is_sampled_and_says_so_in_as_many_queries(alice, monkeypatch):
    monkeypatch.setattr(find_rates, "SAMPLE_SIZE", 4)
    word = alice.open("/wheel/daily/").answers[0].word
    finish(alice, "/wheel/daily/")
    counts = set()
    for number in range(5):
        finish(Browser.logged_in(f"player{number}"), "/wheel/daily/", word)
        with CaptureQueriesContext(connection) as queries:
            page = alice.get("/wheel/daily/")
        counts.add(len(queries))

    assert len(counts) == 1
    assert attribute(page, "data-crowd") == ["4"]
    assert "a sample" in page.text
    assert notes(page)[word][-1] == "100%"


@pytest.mark.parametrize("game", games())
def test_an_open_round_is_told_nothing(alice, bob, guest, game):
    finish(bob, f"/{game}/daily/")
    finish(guest, f"/{game}/daily/")
    table = alice.open(f"/{game}/daily/")
    assert alice.get(lists_url(table)).status_code == 404
    table.start()

    assert alice.get(lists_url(table)).status_code == 404
    assert not re.search("data-(missed|crowd|shade|trail)", alice.get(f"/{game}/daily/").text)
    assert attribute(bob.get(lists_url(table)), "data-crowd") == ["2"]
    assert bob.post(lists_url(table)).status_code == 405


def test_each_hunt_word_carries_a_trail_that_spells_it(alice):
    table = alice.open("/hunt/classic/1/")
    ending = finish(alice, "/hunt/classic/1/", table.answers[0].word)
    trails = re.findall(r'="(\w+)" data-trail="(.*?)"', ending.text)
    assert len(trails) == len(table.answers)
    for word, cells in trails:
        assert "".join(table.board.letters[int(cell)] for cell in cells.split(",")) == word


def test_an_endings_pictures_have_words(alice):
    table = alice.open("/hunt/sprint/1/")
    table.start()
    ending = table.end().text
    grid = table.board.letters.upper()
    assert f'aria-label="Row 1: {", ".join(grid[:4])}; Row 2: ' in ending
    assert ending.count('class="tile " aria-hidden="true"') == len(grid)

    word, places = re.search(r'aria-label="The path of (\w+): (.*?)"', ending).groups()
    steps = re.findall(r"(\w) at row (\d) column (\d)", places)
    assert [grid[int(row) * 4 + int(column) - 5] for _, row, column in steps] == list(word)

    cells = re.findall(r"<b>(\w)</b> (\d+%)</td>", ending)
    assert f"Row 4: {', '.join(' '.join(cell).upper() for cell in cells[12:16])}</p>" in ending


def test_a_rack_and_a_chute_are_described_once_they_are_still(alice):
    table = alice.open("/hive/standard/1/")
    table.start()
    letters = table.board.letters.upper()
    assert f'aria-label="Centre {letters[3]}, with {", ".join(letters[:3])}, ' in table.end().text

    columns = ("tacos", "", "", "e")
    assert chute_tiles(columns)["description"] == (
        "Row 1: O, empty, empty, empty; Row 2: C, empty, empty, empty; "
        "Row 3: A, empty, empty, empty; Row 4: T, empty, empty, E. "
        "Waiting tiles, lowest first. column 1: S"
    )


def test_too_long_a_list_drops_rare_words_first(alice, monkeypatch):
    table = alice.open("/wheel/standard/1/")
    monkeypatch.setattr(review, "MAX_LISTED", len(table.board.pool))
    ending = table.end()
    assert set(attribute(ending, "data-missed")) == set(table.board.pool)
    assert f"And {len(table.answers) - len(table.board.pool)} more" in ending.text


def test_a_word_blocked_since_it_was_found_is_not_shown(alice):
    table = alice.open("/wheel/standard/1/")
    word = next(answer.word for answer in table.answers if len(answer.word) == 6)
    finish(alice, "/wheel/standard/1/", word)
    rule(word)

    page = alice.get("/wheel/standard/1/")
    assert "not shown" in page.text
    assert not re.search(rf"\b{word}\b", page.text)


def test_an_entrys_text_stays_text(shipped):
    entries = [ListedWord('"><i>', 1, familiar=True, flair='"><i>')]
    html = render_to_string("recap/parts.html#items", word_items(entries, "found", "", shipped))
    assert "<i>" not in html
    assert "&quot;&gt;&lt;i&gt;" in html
