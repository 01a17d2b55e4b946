"""Playing and printing a coming daily, and its files for page layout."""

import re
from datetime import timedelta
from io import BytesIO
from xml.etree import ElementTree
from zipfile import ZipFile

import pytest
from bs4 import BeautifulSoup

from puzzles.core.dealing import practice_puzzle
from puzzles.core.models import Puzzle, Round
from puzzles.core.registry import daily_series, games
from puzzles.editing.appeals.models import RefusedWord
from puzzles.editing.printing.drawings import svg_file
from puzzles.editing.printing.texts import text_file
from puzzles.games.hive.game import Hive
from puzzles.kit import Game
from puzzles.operations import cleanup
from tests.appeals.steps import non_words
from tests.authoring.making import make
from tests.playing import Browser, attribute
from tests.upcoming.steps import (
    FRIDAY,
    ROOT,
    THURSDAY,
    TODAY,
    act,
    address,
    is_ranked,
    now,
    second_editor,
    show,
    stored,
    swap,
)

SVG = "{http://www.w3.org/2000/svg}"


def proof(editor, daily):
    return editor.open(act(editor, daily, "proof", follow=True).request["PATH_INFO"])


def figures(browser):
    pages = (browser.get(url).text for url in ("/", "/stats/", "/collection/", "/rounds/"))
    return [re.sub(r"\w{64}", "", page) for page in pages]


def lines_of(svg):
    return [each.text or "" for each in ElementTree.fromstring(svg).iter(f"{SVG}text")]


def test_a_proof_leaves_no_trace_and_does_not_hold_the_daily(rita, shipped, time_machine):
    daily = show(rita, "wheel", TODAY)
    assert rita.player
    time_machine.move_to(f"{TODAY}T12:00Z", tick=False)
    before = figures(rita)
    table = proof(rita, daily)
    assert table.board == daily.board
    assert table.verdict(word=non_words(daily.board.letters, shipped, 1)[0]) == "not_a_word"
    table.win()
    assert table.round.won
    assert figures(rita) == before
    assert (RefusedWord.objects.count(), daily.rounds.count()) == (0, 0)
    ending = table.end().text
    assert daily.board.source in ending
    onward = BeautifulSoup(ending, "html.parser").select(".next-links a")
    assert [link["href"] for link in onward] == [address(daily)]

    act(rita, daily, "redeal")
    assert now(daily) != daily
    assert "out of date" in rita.get(table.puzzle.get_absolute_url()).text


def test_nobody_else_can_open_a_proof_and_clean_up_takes_it(rita, alice, guest, time_machine):
    daily = show(rita, "hive", FRIDAY)
    table = proof(rita, daily)
    table.start()
    for other in (alice, guest, second_editor(rita)):
        for page in ("", "print/", "print/key/", "board.svg", "solution.svg", "hints/"):
            assert other.get(table.puzzle.get_absolute_url() + page).status_code == 404
    time_machine.shift(timedelta(days=8))
    cleanup.clean_up()
    assert (list(Puzzle.objects.all()), Round.objects.count()) == ([daily], 0)


def test_having_proofed_follows_the_puzzle_when_another_editor_swaps_it(rita, time_machine):
    ruth = second_editor(rita)
    proof(rita, show(rita, "wheel", THURSDAY)).start()
    swap(ruth, show(ruth, "wheel", THURSDAY), show(ruth, "wheel", FRIDAY))
    ranked = []
    for day in (THURSDAY, FRIDAY):
        time_machine.move_to(f"{day}T12:00Z")
        ranked.append([is_ranked(Browser.logged_in(name), "wheel") for name in ("rita", "ruth")])
    assert ranked == [[True, False], [False, False]]


def test_she_prints_a_coming_daily_with_its_note_and_answers(rita, alice):
    act(rita, show(rita, "hive", FRIDAY), "letters", letters="clamber", centre="l")
    daily = stored("hive", FRIDAY)
    act(rita, daily, "save", note="For the library’s birthday")
    page = rita.get(address(daily, "print/"))
    for text in ("Daily, 5 March 2027", "library’s birthday", *daily.board.pool):
        assert text in page.text
    for answers in (page.context["sheet"].familiar, page.context["sheet"].others):
        points = [each.points for each in answers]
        assert points == sorted(points, reverse=True)
    assert alice.get(f"/hive/play/{daily.key}/board.svg").status_code == 404


@pytest.mark.parametrize("series", daily_series().values(), ids=str)
def test_a_drawing_is_plain_svg_whose_solution_alone_has_the_answers(db, series):
    game = series.game
    if not game.has_drawing:
        pytest.skip("The game has no drawing")
    puzzle = practice_puzzle(game, series.mode, 1)
    board, solution = (svg_file(puzzle, solved=solved) for solved in (False, True))
    for svg in (board, solution):
        assert not re.search(r"style|class=|var\(|href|baseline|<script", svg.split("</title>")[1])
        assert set(re.findall(r'(?:fill|stroke)="(.*?)"', svg)) <= {"#000000", "#ffffff", "none"}
    tiles = game.visible_letters(puzzle.fingerprint).upper()
    drawn = "".join(each for each in lines_of(board) if each.isupper())
    assert sorted(drawn) == sorted(filter(str.isalpha, tiles))
    longest = max(game.featured(puzzle.board) or [puzzle.board.routes[0][0].word], key=len)
    assert longest in "".join(lines_of(solution)).lower()
    assert longest not in "".join(lines_of(board)).lower()


@pytest.mark.parametrize("series", daily_series().values(), ids=str)
def test_a_text_file_has_what_she_would_retype(db, series):
    game, puzzle = series.game, practice_puzzle(series.game, series.mode, 1)
    if not game.print_folder:
        pytest.skip("The game cannot be printed")
    puzzle.note = "Q&A: it’s <b>steep</b>"
    heading, rules, targets, *answers = text_file(puzzle).decode("utf-8-sig").split("\n\n")
    assert heading.splitlines() == [str(puzzle), puzzle.note]
    assert "word" in rules
    assert "<" not in rules
    assert f"{game.result(puzzle.board, [], puzzle.lexicon).goal.needs} " in targets
    words = game.featured(puzzle.board) or [puzzle.board.routes[0][0].word]
    assert set(words) <= set(re.findall(r"\w+", answers[0]))


def test_any_other_puzzle_is_drawn_for_whoever_may_print_it(alice, guest):
    table = guest.open("/wheel/standard/3/")
    board, solution = (f"/wheel/play/{table.puzzle.key}/{n}.svg" for n in ("board", "solution"))
    assert "wheel-standard-3.svg" in guest.get(board)["Content-Disposition"]
    assert guest.get(solution).status_code == 403
    table.end()
    assert table.board.source.upper() in lines_of(guest.get(solution).content)
    own = make(alice, "Priya Zoltanski", title="<R&D>").puzzle
    drawn = lines_of(alice.get(f"/scramble/play/{own.key}/solution.svg").content)
    assert "ZOLTANSKI" in "".join(drawn)


def test_a_week_is_one_zip_and_a_game_with_no_drawing_is_left_out(rita, settings, monkeypatch):
    settings.GAMES = ("wheel", "hive")
    monkeypatch.setattr(Hive, "draw", Game.draw)
    monkeypatch.setattr(Hive, "letter_fields", ())
    response = rita.post(ROOT, {"zip": "", "week": "2027-03-10"})
    assert "dailies_2027-03-08_2027-03-14.zip" in response["Content-Disposition"]
    archive = ZipFile(BytesIO(response.content))
    assert archive.namelist() == [
        f"2027-03-{day:02}-wheel{end}"
        for day in range(8, 15)
        for end in (".svg", "-solution.svg", ".txt")
    ]
    first, *_ = seen = Puzzle.objects.filter(previewed_by=rita.user).order_by("date")
    assert len(seen) == 7
    assert attribute(rita.get(ROOT, {"week": "2027-03-10"}), "data-layout") == ["sent"] * 7
    assert archive.read("2027-03-08-wheel.svg") == rita.get(address(first, "board.svg")).content

    undrawn = show(rita, "hive", FRIDAY)
    assert not games()["hive"].has_drawing
    assert undrawn.fingerprint.upper() in rita.get(ROOT).text
    assert "as SVG" not in rita.get(address(undrawn)).text
    assert rita.get(address(undrawn, "board.svg")).status_code == 404
