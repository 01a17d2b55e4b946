import re

import pytest
from django.urls import reverse

from puzzles.core.dealing import daily_puzzle, practice_puzzle
from puzzles.core.models import Puzzle, Round
from puzzles.core.registry import games
from puzzles.editing.authoring.models import AuthoredPuzzle
from tests.authoring.making import join, make
from tests.together import MARKUP, shows_markup_as_text

MODES = [(slug, mode) for slug, game in games().items() for mode in game.modes]
BOOKLET = "/print/booklet/"


def sheet(puzzle):
    return reverse("print", args=[puzzle.slug, puzzle.key])


def key(puzzle):
    return reverse("print-key", args=[puzzle.slug, puzzle.key])


def words_on(response):
    paper = response.text[response.text.index('class="paper') : response.text.index("</main>")]
    return set(re.findall(r"\w+", re.sub("<.*?>", " ", paper, flags=re.S)))


def printed(response):
    return [each.puzzle for each in response.context["sheets"]]


@pytest.mark.parametrize(("slug", "mode"), MODES)
def test_a_sheet_holds_no_answer_and_its_key_waits_for_the_round(guest, slug, mode):
    table = guest.open(f"/{slug}/{mode}/3/")
    puzzle, best = table.puzzle, next(a.word for a in table.answers if a.familiar)
    assert sheet(puzzle) in table.page.text
    page = guest.get(sheet(puzzle))
    assert f"QR code for http://testserver/{slug}/{mode}/3/" in page.text
    assert best not in words_on(page)
    assert not Round.objects.exists()
    table.start()
    assert guest.get(key(puzzle)).status_code == 403
    table.end()
    assert best in words_on(guest.get(key(puzzle)))
    assert key(puzzle) in guest.get(sheet(puzzle)).text


def test_a_timed_daily_is_not_printed_before_its_clock_starts(guest, alice, time_machine):
    table = guest.open("/hunt/daily/")
    assert guest.get("/hunt/daily/print/", follow=True).status_code == 403
    assert guest.get("/hive/daily/print/", follow=True).status_code == 200
    table.start()
    assert guest.get(sheet(table.puzzle)).status_code == 200
    assert alice.get(sheet(table.puzzle)).status_code == 403
    time_machine.move_to("2027-03-02T12:00Z")
    assert alice.get(sheet(table.puzzle)).status_code == 200
    assert alice.get(key(table.puzzle)).status_code == 403


def test_a_puzzle_that_is_not_open_to_the_visitor_is_not_printed(alice):
    today = alice.open("/hive/daily/").puzzle
    coming = daily_puzzle(today.game, today.date.replace(day=9))
    others = [practice_puzzle(today.game, "standard", number) for number in (1, 2)]
    for puzzle, kind in zip(others, ("duel", "room"), strict=True):
        Puzzle.objects.filter(pk=puzzle.pk).update(kind=kind, number=None)
    for puzzle in (coming, *others):
        assert alice.get(sheet(puzzle)).status_code == 404
        assert alice.get(key(puzzle)).status_code == 404
        assert alice.get(BOOKLET, {"own": 1, "puzzle": puzzle.key}).status_code == 400


def test_an_author_has_the_key_and_their_players_do_not(alice, bob):
    authored = make(alice, "apple, table, Priya", title=MARKUP, final="plate")
    puzzle = authored.puzzle
    join(authored, browser=bob)
    assert shows_markup_as_text(bob.get(sheet(puzzle)))
    assert not {"apple", "priya", "plate"} & words_on(bob.get(sheet(puzzle)))
    assert bob.get(key(puzzle)).status_code == 403
    assert bob.get(BOOKLET, {"own": 1, "puzzle": puzzle.key}).status_code == 400
    for page in (alice.get(key(puzzle)), alice.get(BOOKLET, {"own": 1, "puzzle": puzzle.key})):
        assert {"apple", "priya", "plate"} <= {word.lower() for word in words_on(page)}
    AuthoredPuzzle.objects.update(taken_down=True)
    assert alice.get(sheet(puzzle)).status_code == 404


def test_a_booklet_numbers_its_puzzles_and_keeps_their_answers_for_the_back(guest):
    page = guest.get(BOOKLET, {"of": "wheel/small", "first": 7, "count": 3})
    assert [(each.mode, each.number) for each in printed(page)] == [("small", n) for n in (7, 8, 9)]
    front, back = page.text.split("back-title")
    for puzzle in printed(page):
        assert puzzle.board.source in back
        assert puzzle.board.source not in front


def test_a_booklet_leaves_out_a_dailys_twin_and_an_open_round_and_says_so(alice):
    daily = alice.open("/hive/daily/").puzzle
    twin = practice_puzzle(daily.game, "standard", 1)
    same = {"fingerprint": daily.fingerprint, "stored_board": daily.stored_board}
    Puzzle.objects.filter(pk=twin.pk).update(**same)
    table = alice.open("/hive/standard/2/")
    table.play(table.answers[0].word)
    page = alice.get(BOOKLET, {"of": "hive/standard", "first": 1, "count": 3})
    assert [each.number for each in printed(page)] == [3]
    assert page.text.count("data-withheld") == 2


@pytest.mark.parametrize(
    "wrong", [{"count": 21}, {"count": "x"}, {"first": 10**30}, {"of": "hive/daily"}]
)
def test_a_booklet_past_its_limits_is_refused_before_anything_is_dealt(guest, wrong):
    page = guest.get(BOOKLET, {"of": "mixed", "first": 1, "count": 2} | wrong)
    assert page.status_code == 400
    assert list(page.context["numbered"].errors) == list(wrong)
    assert not Puzzle.objects.exists()
