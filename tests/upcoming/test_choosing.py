from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import closing, suppress
from datetime import timedelta
from itertools import count
from threading import Barrier
from types import SimpleNamespace

import pytest
from django.db import connection

from lexicon.live import current_lexicon
from lexicon.words import Status
from lexicon.workbench.decisions import decide
from puzzles.core.dealing import daily_puzzle, practice_puzzle, store_daily
from puzzles.core.models import Puzzle, Round
from puzzles.core.registry import daily_series, games
from puzzles.core.scheduling import schedule_daily
from puzzles.editing.authoring import editing
from puzzles.editing.upcoming import drafts
from puzzles.editing.upcoming.edits import CannotEdit, EditorsDesk
from puzzles.editing.upcoming.models import Candidate, Edit
from puzzles.games.chute.rules import EMPTY_CHUTE, replay
from puzzles.games.scramble.daily import themed_board
from puzzles.games.scramble.themes import themes
from puzzles.kit import Dice
from puzzles.operations import cleanup
from tests.authoring.making import afresh, make, set_as_daily
from tests.playing import Browser
from tests.together import log_in
from tests.upcoming.steps import (
    FRIDAY,
    ROOT,
    THURSDAY,
    TODAY,
    TOMORROW,
    act,
    address,
    is_ranked,
    now,
    second_editor,
    show,
    stored,
    swap,
    undo,
    untick,
)

GRID = "T E A R\nS L I N\nE D O P\nA M U B"


@pytest.fixture(autouse=True)
def _same_candidates(monkeypatch):
    salts = count()
    monkeypatch.setattr(drafts, "secrets", SimpleNamespace(token_hex=lambda size: next(salts)))


def state(series, *days):
    fields = ("stored_board", "note", "rating", "is_chosen", "full_board", "from_practice_id")
    return [[getattr(stored(series, day), name) for name in fields] for day in days]


@pytest.mark.parametrize("series", ["hunt/complete", "wheel", "scramble"])
def test_readers_get_the_candidate_that_she_picks(series, rita, alice):
    daily = show(rita, series, TODAY)
    candidates = [
        each.puzzle for each in act(rita, daily, "compare", follow=True).context["candidates"]
    ]
    assert len({tuple(daily.game.featured(each.board)) for each in [daily, *candidates]}) == 4
    assert now(daily) == daily
    assert rita.get(f"/{daily.slug}/play/{candidates[1].key}/").status_code == 404

    page = act(rita, daily, "pick", candidate=candidates[1].key, follow=True)
    assert daily.board in [each.puzzle.board for each in page.context["candidates"]]
    assert alice.open(f"/{series}/daily/").board == candidates[1].board
    assert (is_ranked(rita, series), is_ranked(alice, series)) == (False, True)


def test_every_change_is_undone_in_turn_even_after_housekeeping(rita, time_machine, monkeypatch):
    monkeypatch.setattr(cleanup, "PAUSE_SECONDS", 0)
    days = [TODAY + timedelta(days=n) for n in (200, 201)]
    daily, other = (show(rita, "wheel", day) for day in days)
    link = make(rita, "wonderful", "wheel").get_absolute_url()
    [candidate, *_] = act(rita, daily, "compare", follow=True).context["candidates"]
    changes = [
        lambda: act(rita, now(daily), "redeal"),
        lambda: act(rita, now(daily), "save", note="Enjoy!"),
        lambda: act(rita, now(daily), "pick", candidate=candidate.puzzle.key),
        lambda: act(rita, now(daily), "letters", letters="education", centre="c"),
        lambda: untick(rita, now(daily), "cute", follow=True),
        lambda: act(rita, now(daily), "link", link="42", follow=True),
        lambda: act(rita, now(daily), "link", link=link, follow=True),
        lambda: swap(rita, now(daily), now(other)),
    ]
    states = [state("wheel", *days)]
    for change in changes:
        change()
        assert state("wheel", *days) not in states
        states.append(state("wheel", *days))
    assert now(other).note == "Enjoy!"
    assert (
        "Undo the later change first" in undo(rita, Edit.objects.earliest("pk"), follow=True).text
    )

    time_machine.move_to(f"{days[0]}T04:00Z")
    cleanup.clean_up(unplayed=True)
    schedule_daily(daily.game, days[0], current_lexicon())
    editor = Browser.logged_in("rita")
    while states[1:]:
        assert state("wheel", *days) == states.pop()
        undo(editor)
    assert [state("wheel", *days)] == states
    assert editor.get(address(daily)).text.count("Undone by <bdi>rita</bdi>") == len(changes)
    assert "undone already" in undo(editor, Edit.objects.earliest("pk"), follow=True).text

    time_machine.shift(timedelta(days=100))
    cleanup.clean_up()
    assert (Edit.objects.count(), Candidate.objects.count()) == (0, 0)
    assert not Puzzle.objects.filter(kind="draft").exists()


@pytest.mark.parametrize(
    ("series", "typed", "refusal"),
    [
        ("hunt", {"letters": GRID}, None),
        ("hunt/complete", {"letters": GRID}, None),
        ("hive", {"letters": "P,L,A,T,F,O,R", "centre": "t"}, "No common word uses all seven"),
        ("hive", {"letters": " Kitchen ", "centre": "E"}, None),
        ("hive", {"letters": "kitchen", "centre": "z"}, "The centre must be one of"),
        ("wheel", {"letters": "educate", "centre": "e"}, "A wheel has 9 letters"),
        ("wheel", {"letters": "educatixn", "centre": "e"}, "No common word uses all nine"),
        ("hunt", {"letters": "tearsline"}, "has 16 letters, not 9"),
        ("hunt", {"letters": "x" * 16}, "no common word"),
        ("hunt", {"letters": "tearslinedoplana"}, "spell ANAL in a straight line"),
        ("scramble", {"words": "Pear, lemon orange\napricot mandarin", "final": "omelette"}, None),
        ("scramble", {"words": "pear lemon", "final": "omelette"}, "These have 4, 5."),
        ("scramble", {"words": "zzzt lemon orange apricot mandarin", "final": "omelette"}, "ZZZT"),
    ],
)
def test_her_letters_are_the_daily_or_she_is_told_why_not(rita, alice, series, typed, refusal):
    daily = show(rita, series, TODAY)
    page = act(rita, daily, "letters", follow=bool(refusal), **typed)
    if refusal:
        assert refusal in page.text
        assert page.context["letters_form"].data.dict().items() >= typed.items()
        assert now(daily) == daily
        return
    table = alice.open(f"/{series}/daily/")
    assert table.board != daily.board
    assert not hasattr(table.board, "riddle")
    assert set(table.puzzle.fingerprint) <= set(" ".join(typed.values()).lower())
    table.win()
    assert table.round.won


def test_a_chute_of_her_letters_can_be_cleared(rita, shipped):
    chute = games()["chute"]
    columns = chute.deal("standard", 1, shipped).columns
    rows = "".join(column[row] for row in reversed(range(8)) for column in columns)
    board = chute.from_letters("standard", shipped, letters=rows)
    assert (board.columns, replay(columns, board.routes[0], shipped)) == (columns, EMPTY_CHUTE)
    daily = store_daily(chute, TODAY, board)
    daily.previewed_by.add(rita.user)
    assert "No way was found" in act(rita, daily, "letters", letters="x" * 32, follow=True).text


def test_a_link_that_does_not_fit_says_why(rita):
    daily = show(rita, "hunt", FRIDAY)
    causes = {
        "https://words.example/hive/standard/7/": "of Letter Hive, but this daily is of Word Hunt",
        "/hunt/big/7": "mode is Big, but this daily’s is Classic",
        "https://words.example/hunt/daily/2027-02-20/": "a daily’s link",
        make(rita, "wonderful", "wheel").code: "of Word Wheel, but",
        "9" * 30: "No practice puzzle",
        "https://words.example/p/BFHJLMQR/": "No practice puzzle",
    }
    for link, cause in causes.items():
        assert cause in act(rita, daily, "link", link=link, follow=True).text
    assert not Edit.objects.exists()


def test_a_practice_puzzle_gives_nothing_of_its_daily_away(rita, alice, bob, guest, time_machine):
    url = "/wheel/standard/42/"
    practised, as_guest = alice.open(url), Browser()
    practised.start()
    as_guest.open(url).start()
    board = practised.board
    solver = f"/wheel/solver/?letters={board.letters}&centre={board.centre}"
    booklet = "/print/booklet/?of=wheel/standard&first=42&count=1"
    act(rita, show(rita, "wheel", FRIDAY), "link", link=f"https://words.example/x{url}?attempt=2")
    log_in(as_guest, bob)

    assert board.source not in practised.end().text.lower()
    key = f"/wheel/play/{practised.puzzle.key}/"
    for moment in (TODAY, FRIDAY):
        time_machine.move_to(f"{moment}T12:00Z")
        assert "closed for now" in guest.get(url).text
        for page in (url, solver, booklet, f"{key}print/key/", f"{key}solution.svg"):
            for reader in (guest, Browser.logged_in("alice")):
                assert board.source not in reader.get(page).text.lower(), page
    assert guest.open("/wheel/daily/").board == board
    readers = map(Browser.logged_in, ["alice", "bob", "carol"])
    assert [is_ranked(each, "wheel") for each in readers] == [False, False, True]

    time_machine.shift(timedelta(days=3))
    assert board.source in Browser().get(solver).text
    assert board.source in Browser.logged_in("alice").get(url).text


def test_undoing_the_choice_opens_the_practice_puzzle_again(rita, guest):
    act(rita, show(rita, "hive", FRIDAY), "link", link="7")
    assert guest.get("/hive/standard/7/").status_code == 404
    undo(rita)
    assert guest.get("/hive/standard/7/").status_code == 200


@pytest.mark.parametrize("series", ["hunt", "hunt/complete", "wheel", "hive"])
def test_unticked_words_leave_the_targets_of_that_puzzle_alone(series, rita, alice):
    daily = show(rita, series, TODAY)
    game, lexicon = daily.game, current_lexicon()
    spare = set(game.counted_words(daily.board, lexicon)) - set(game.featured(daily.board))
    words = sorted(spare)[::2]
    untick(rita, daily, *words)
    assert now(daily).rating == game.estimate(now(daily).board, lexicon)
    untick(rita, now(daily))
    assert now(daily).board == daily.board
    undo(rita)

    table = alice.open(f"/{series}/daily/")
    goals = [game.result(each, [], lexicon).goal.needs for each in (table.board, daily.board)]
    assert goals[0] < goals[1]
    assert {a.word for a in table.answers if a.familiar}.isdisjoint(words)
    table.start()
    word = next(filter(current_lexicon().is_familiar, words))
    assert table.verdict(word=word) == "accepted"


def test_the_word_that_a_board_is_built_round_stays(rita):
    daily = show(rita, "hive", FRIDAY)
    assert (
        "is built round" in untick(rita, daily, *daily.game.featured(daily.board), follow=True).text
    )
    assert "at least one" in act(rita, daily, "save", has_ticks="yes", follow=True).text
    assert now(daily) == daily


def test_a_scrambles_theme_stays_true(rita, shipped):
    one, other = show(rita, "scramble", THURSDAY), show(rita, "scramble", FRIDAY)
    assert "saved already" in untick(rita, one, one.board.words[0].word, follow=True).text
    swap(rita, one, other)
    assert (now(one).board, now(other).board) == (other.board, one.board)

    # A theme that she saw as a candidate is one that she knows, if it is dealt later.
    [seen, *_] = act(rita, now(one), "compare", follow=True).context["candidates"]
    theme = next(each for each in themes(shipped) if each.final == seen.puzzle.board.final.word)
    assert seen.theme == theme.name
    later = store_daily(one.game, FRIDAY + timedelta(days=7), themed_board(theme, shipped, Dice(1)))
    assert list(later.previewed_by.all()) == [rita.user]


def test_a_note_is_shown_and_printed_and_can_be_corrected(rita, alice):
    daily = show(rita, "hive", TODAY)
    act(rita, daily, "save", note="Happy <b>brithday</b>\r\nto us")
    table = alice.open("/hive/daily/")
    assert "Happy &lt;b&gt;brithday&lt;/b&gt; to us" in table.page.text
    table.start()
    act(rita, daily, "save", note="Happy birthday", was=now(daily).note)
    assert "Happy birthday" in alice.get("/hive/daily/print/", follow=True).text
    assert "at most 240" in act(rita, daily, "save", note="a " * 200, follow=True).text
    undo(rita)
    assert "brithday" in alice.get("/hive/daily/").text


def test_stale_pages_overwrite_nothing(rita):
    ruth = second_editor(rita)
    daily, other = show(rita, "hive", THURSDAY), show(ruth, "hive", FRIDAY)
    show(ruth, "hive", THURSDAY)
    act(rita, daily, "save", note="First")
    refused = act(ruth, daily, "save", note="Second", was="", follow=True)
    assert "“First”" in refused.text
    assert "You had typed: Second" in refused.text

    act(rita, daily, "redeal")
    chosen = now(daily)
    for page in (
        act(ruth, daily, "redeal", follow=True),
        act(ruth, daily, "link", link="7", follow=True),
        swap(ruth, other, daily, follow=True),
        act(ruth, other, "swap", other=str(THURSDAY), follow=True),
    ):
        assert "has changed since this page was opened" in page.text
    assert (
        "has chosen or printed" in set_as_daily(ruth, make(ruth, "kitchen", "hive"), THURSDAY).text
    )
    assert (now(daily), now(other), chosen.note) == (chosen, other, "First")
    assert list(chosen.previewed_by.all()) == [rita.user]
    undo(rita)
    assert set(now(daily).previewed_by.all()) == {rita.user, ruth.user}


def test_a_day_that_has_begun_in_another_time_zone_stays(rita, guest, time_machine):
    daily, other = show(rita, "wheel", TOMORROW), show(rita, "wheel", FRIDAY)
    act(rita, daily, "redeal")
    guest.cookies["zone"] = "Pacific/Kiritimati"
    table = guest.open("/wheel/daily/")
    table.start()
    for page in (
        act(rita, now(daily), "redeal", follow=True),
        swap(rita, other, now(daily), follow=True),
        undo(rita, follow=True),
    ):
        assert "Someone has started the daily for Tuesday 2 March" in page.text
    assert (now(daily), now(other)) == (table.puzzle, other)
    assert 'name="undo"' not in rita.get(ROOT).text


def test_a_reader_whose_page_shows_the_old_daily_is_told(rita, alice):
    table = alice.open("/wheel/daily/")
    table.play("a")
    act(rita, show(rita, "wheel", TODAY), "redeal")
    assert "has been replaced" in table.play(table.board.pool[0]).text
    assert alice.get(f"/wheel/play/{table.puzzle.key}/print/").status_code == 404
    assert alice.open("/wheel/daily/").board != table.board


def test_a_change_to_the_lists_does_not_overwrite_her_choice(rita):
    daily = show(rita, "hunt", FRIDAY)
    act(rita, daily, "letters", letters=GRID)
    chosen = now(daily)
    decide(["tear"], Status.SENSITIVE, by=rita.user, reason="Test")
    assert daily_puzzle(daily.game, FRIDAY) == chosen
    assert "in a straight line: TEAR" in rita.get(ROOT).text


def test_an_authored_daily_keeps_its_credit_and_stays_down_once_taken_down(rita, alice):
    authored = make(alice, "wonderful", "wheel")
    daily, other = show(rita, "wheel", THURSDAY), show(rita, "wheel", FRIDAY)
    act(rita, daily, "link", link=authored.code.lower())
    untick(rita, now(daily), min(now(daily).board.pool))
    swap(rita, now(daily), other)
    assert afresh(authored).daily == now(other)
    act(rita, now(other), "redeal")
    assert afresh(authored).daily is None
    editing.take_down(afresh(authored))
    assert "taken down" in undo(rita, follow=True).text
    assert not now(other).own_words


def test_undoing_a_note_leaves_the_daily_that_replaced_one_taken_down(rita, alice):
    authored, daily = make(alice, "wonderful", "wheel"), show(rita, "wheel", FRIDAY)
    act(rita, daily, "link", link=authored.code)
    act(rita, now(daily), "save", note="By Alice")
    act(rita, now(daily), "save", note="By our Alice", was="By Alice")
    editing.take_down(afresh(authored))
    show(rita, "wheel", FRIDAY)
    undo(rita)
    assert (now(daily).note, now(daily).is_chosen) == ("", False)


@pytest.mark.django_db(transaction=True)
def test_of_a_start_and_a_choice_at_one_moment_only_one_happens(rita, alice, time_machine):
    together, hunt = Barrier(2), daily_series()["hunt"]
    draft = practice_puzzle(hunt.game, hunt.mode, 1)

    def choose(daily):
        with closing(connection), suppress(CannotEdit):
            together.wait(30)
            EditorsDesk(hunt, rita.user, daily.date).choose(daily, draft, Edit.Action.PICK)
            return True

    for _ in range(8):
        time_machine.shift(timedelta(days=1))
        table = alice.open("/hunt/daily/")
        with ThreadPoolExecutor(1) as pool:
            chosen = pool.submit(choose, table.puzzle)
            together.wait(30)
            reply = table.start()
        daily = now(table.puzzle)
        outcome = (reply.status_code, Round.objects.filter(puzzle=daily).exists(), daily.board)
        assert outcome == (
            (404, False, draft.board) if chosen.result() else (200, True, table.board)
        )


@pytest.mark.django_db(transaction=True)
def test_a_take_down_during_a_swap_neither_deadlocks_nor_misses_the_daily(rita, alice, monkeypatch):
    authored = make(alice, "wonderful", "wheel")
    daily, other = show(rita, "wheel", THURSDAY), show(rita, "wheel", FRIDAY)
    act(rita, daily, "link", link=authored.code)
    authored, record, removals = afresh(authored), EditorsDesk._record, []

    def remove():
        with closing(connection):
            editing.take_down(authored)

    def record_once_the_removal_has_its_locks(desk, *args):
        removals.append(pool.submit(remove))
        wait(removals, timeout=0.3)
        return record(desk, *args)

    monkeypatch.setattr(EditorsDesk, "_record", record_once_the_removal_has_its_locks)
    with ThreadPoolExecutor(1) as pool, suppress(CannotEdit):
        EditorsDesk(daily.series, rita.user, TODAY).swap(now(daily), other)
    removals[0].result()
    assert not Puzzle.objects.filter(date__isnull=False, fingerprint=authored.puzzle.fingerprint)
