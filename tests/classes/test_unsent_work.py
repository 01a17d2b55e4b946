"""Work that a pupil left on a tablet reaches the server as theirs, whoever is there by then."""

import json
from datetime import timedelta

import pytest

from puzzles.accounts.unsent_work import HEADER
from puzzles.core.models import Move, Round
from tests.classes.school import signed_in, unsent_work_headers
from tests.playing import Browser, attribute


@pytest.fixture
def table(ann, lesson):
    return signed_in(ann).open(lesson().get_absolute_url())


def deliver(browser, table, headers):
    moves = json.dumps([{"key": "a", "word": table.answers[0].word}])
    return browser.post(table.url, table.fields | {"moves": moves}, headers=headers)


def test_any_browser_delivers_it_once_and_learns_nothing(table, ann, ben, alice, settings):
    settings.GUEST_PLAY = False
    headers = {HEADER: attribute(table.page, "data-token")[0], "HX-Request": "true"}
    bens = signed_in(ben)
    for browser in (bens, Browser(), alice):
        reply = deliver(browser, table, headers)
        assert (reply.status_code, reply.content) == (204, b"")
        assert not {"pupil", "messages"} & reply.cookies.keys()
    assert Move.objects.get().round.player == ann.player
    assert bens.get("/pupil/").context["pupil"] == ben


def test_without_the_token_it_is_not_taken_for_the_next_pupils(table, ann, ben):
    bens, headers = signed_in(ben), {"HX-Request": "true"}
    assert deliver(bens, table, headers).status_code == 403
    assert deliver(bens, table, unsent_work_headers(ben)).status_code == 403
    assert not Round.objects.exists()
    from_anns_page = headers | {"Letterloft-Pupil": table.fields["owner"]}
    assert bens.post("/pupil/still-here/", headers=from_anns_page).status_code == 403


def test_the_token_opens_no_page(table, ann, guest):
    assert (
        guest.get(table.puzzle.get_absolute_url(), headers=unsent_work_headers(ann)).status_code
        == 404
    )
    assert "Hello" not in guest.get("/pupil/", headers=unsent_work_headers(ann)).text
    without_htmx = {HEADER: unsent_work_headers(ann)[HEADER]}
    assert deliver(guest, table, without_htmx).status_code == 404


def test_a_forged_or_old_token_is_refused_for_good(table, ann, guest, time_machine):
    headers = unsent_work_headers(ann)
    assert deliver(guest, table, headers | {HEADER: headers[HEADER] + "x"}).status_code == 404
    time_machine.shift(timedelta(days=31))
    assert deliver(guest, table, headers).status_code == 404
    assert not Round.objects.exists()
