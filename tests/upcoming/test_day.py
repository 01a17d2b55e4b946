"""A day's page: saving, finding the way, its history, and dailies that have gone to layout."""

import pytest
from bs4 import BeautifulSoup

from puzzles.editing.upcoming.models import Edit
from tests.authoring.making import make, set_as_daily
from tests.playing import attribute
from tests.upcoming.steps import (
    FRIDAY,
    ROOT,
    SATURDAY,
    THURSDAY,
    act,
    address,
    now,
    second_editor,
    show,
    swap,
    undo,
    untick,
)

ASKS = "Change it anyway"


@pytest.fixture
def daily(rita):
    return show(rita, "wheel", FRIDAY)


def agree(editor, page):
    form = BeautifulSoup(page.text, "html.parser").select_one(".review form")
    fields = {}
    for each in form.select("[name]"):
        fields.setdefault(each["name"], []).append(each["value"])
    return editor.post(page.request["PATH_INFO"], fields, follow=True)


def test_the_note_and_the_ticks_are_saved_together_or_both_kept(rita, daily):
    word = min(daily.board.pool, key=len)
    refused = untick(rita, daily, word, note="a" * 241, follow=True)
    assert "a" * 241 in refused.text
    assert set(daily.board.pool) - set(refused.context["sent"]) == {word}
    assert (
        "Enjoy</textarea>" in untick(rita, daily, *daily.board.pool, note="Enjoy", follow=True).text
    )
    assert not Edit.objects.exists()

    untick(rita, daily, word, note="Enjoy")
    assert (now(daily).note, word in now(daily).board.pool) == ("Enjoy", False)
    # From a page that was opened before the note was written.
    untick(rita, now(daily), note="", was="")
    assert (now(daily).note, now(daily).board) == ("Enjoy", daily.board)


@pytest.mark.parametrize("page", ["board.svg", "solution.svg", "print/"])
def test_a_download_is_shown_and_so_is_a_change_after_it(rita, daily, page):
    def shown():
        return [
            *attribute(rita.get(ROOT), "data-layout"),
            *attribute(rita.get(address(daily)), "data-layout"),
        ]

    assert shown() == []
    rita.get(address(daily, page))
    assert shown() == ["sent"] * 2
    agree(rita, act(rita, daily, "redeal", follow=True))
    assert shown() == ["changed"] * 2
    undo(rita)
    assert shown() == ["sent"] * 2


def test_every_change_to_a_daily_in_layout_asks_first(rita, daily):
    other, word = show(rita, "wheel", THURSDAY), min(daily.board.pool, key=len)
    act(rita, daily, "save", note="Enjoy")
    rita.get(address(daily, "board.svg"))
    for page in (
        act(rita, daily, "letters", letters="education", centre="c", follow=True),
        act(rita, daily, "link", link="7", follow=True),
        act(rita, daily, "save", note="", was="Enjoy", follow=True),
        swap(rita, other, daily, follow=True),
        undo(rita, follow=True),
        asked := untick(rita, daily, word, follow=True),
    ):
        assert ASKS in page.text
    assert (now(daily), now(daily).note, Edit.objects.count()) == (daily, "Enjoy", 1)
    agree(rita, asked)
    assert set(daily.board.pool) - set(now(daily).board.pool) == {word}


def test_authored_dailies_neither_replace_nor_withdraw_one_in_layout_unasked(rita, daily):
    authored = make(rita, "wonderful", "wheel")
    rita.get(address(daily, "board.svg"))
    assert "chosen or printed" in set_as_daily(rita, authored, FRIDAY).text
    agree(rita, act(rita, daily, "link", link=authored.code, follow=True))
    rita.get(address(daily, "board.svg"))
    assert ASKS in rita.post(f"/admin/authoring/authoreddaily/{authored.code}/withdraw/").text
    assert now(daily).own_words


def test_the_history_names_only_boards_that_she_has_seen(rita, daily):
    ruth = second_editor(rita)
    act(rita, daily, "letters", letters="wonderful", centre="n")
    act(rita, now(daily), "redeal")
    show(ruth, "wheel", FRIDAY)
    for page in (ROOT, address(daily)):
        assert "WONDERFUL</bdi>" in rita.get(page).text
        text = ruth.get(page).text
        assert "WONDERFUL" not in text
        assert f"{now(daily).board.source.upper()}</bdi>" in text


def test_the_way_to_the_desk_and_round_it(rita, alice, daily):
    assert [ROOT in attribute(each.get("/"), "href") for each in (rita, alice)] == [True, False]
    for week in (f"{ROOT}wheel/", ROOT):
        rita.get(week)
        ways = {f"{week}?week={FRIDAY}", f"{ROOT}wheel/{THURSDAY}/", f"{ROOT}wheel/{SATURDAY}/"}
        assert ways <= set(attribute(rita.get(address(daily)), "href"))
