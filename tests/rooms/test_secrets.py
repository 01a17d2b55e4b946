"""No answer and no rival's word gets out early, and the big screen is fit for anyone."""

import re

import pytest

from lexicon.words import Status
from lexicon.workbench.decisions import decide
from puzzles.core.registry import games
from tests.playing import attribute
from tests.rooms.party import familiar, new_browser


def words_in(*responses):
    """Without the pieces of random keys, which may spell anything."""
    text = " ".join(each.text for each in responses).lower()
    return set(re.findall(r"(?<![\w-])[a-z]+(?![\w-])", text))


@pytest.mark.parametrize("slug", games())
def test_finishing_early_shows_no_answer_by_any_route(party, slug):
    ann, bob = party.start(game=slug)
    own = f"/{slug}/play/{bob.puzzle.key}/"
    below = ["", "words/", "hints/", "advice/", "way-out/", "refused/", "share/", "next/"]
    below += ["print/", "print/key/"]

    def look():
        pages = [party.address, f"{party.address}screen/", "/", "/stats/", "/appeals/"]
        return [
            bob.end(),
            party.news("Bob"),
            party.page(),
            party.bob.post("/accounts/download/"),
            party.host.get(f"{party.address}results.csv"),
            *(party.bob.get(address) for address in [*pages, *(own + each for each in below)]),
        ]

    ann.send(ann.winning_moves[0])
    answers = {answer.word for answer in ann.answers}
    early = answers & words_in(*look())
    party.end()
    assert ann.winning_moves[0]["word"] in words_in(*look())
    # An answer may be a word of the pages' own, which the next round's pages then hold too.
    ann, bob = party.start(game=slug)
    own = f"/{slug}/play/{bob.puzzle.key}/"
    ann.send(ann.winning_moves[0])
    assert early <= words_in(*look())


@pytest.mark.parametrize("slug", games())
def test_the_answer_key_prints_only_once_it_is_over_for_all(party, slug):
    _, bob = party.start(game=slug)
    bob.end()
    key = f"/{slug}/play/{bob.puzzle.key}/print/key/"
    assert party.bob.get(key).status_code != 200
    party.end()
    assert party.bob.get(key).status_code == 200


def test_the_board_does_not_print_during_the_countdown(party):
    party.post("start")
    sheet = f"/hunt/play/{party.room.heat.puzzle.key}/print/"
    assert party.ann.get(sheet).status_code != 200
    party.wait(5)
    party.ann.open(party.address).start()
    assert party.ann.get(sheet).status_code == 200


def test_nobody_gets_the_board_from_the_solver_until_it_is_over_for_all(party):
    ann, _ = party.start()
    ann.end()
    query = {"letters": ann.board.letters}
    for browser in (party.ann, party.host, new_browser()):
        refusal = browser.get("/hunt/solver/", query)
        assert "over for everyone" in refusal.text
        assert "data-declined" in browser.post("/hunt/solver/play/", query).text
    assert party.room.code not in refusal.text
    party.end()
    assert "data-declined" not in party.ann.get("/hunt/solver/", query).text


def test_only_a_player_can_open_the_puzzle(party, guest):
    ann, _ = party.start()
    for browser in (guest, party.host):
        assert browser.get(f"/hunt/play/{ann.puzzle.key}/").status_code == 404


@pytest.mark.parametrize("slug", [slug for slug, game in games().items() if game.hint_moves])
def test_rivals_get_no_hints(party, slug):
    ann, _ = party.start(game=slug)
    assert {ann.verdict(kind=kind) for kind in games()[slug].hint_moves} == {"no_hints"}


@pytest.mark.parametrize(("slug", "page"), [("hive", "hints"), ("chute", "advice")])
def test_rivals_get_no_page_of_hints(party, slug, page):
    ann, _ = party.start(game=slug)
    assert "No hints in this" in party.ann.get(f"/{slug}/play/{ann.puzzle.key}/{page}/").text


@pytest.mark.parametrize("scoring", ["race", "team"])
def test_the_big_screen_shows_no_quiet_or_sensitive_word(party, rita, scoring):
    ann, bob = party.start(game="hive", scoring=scoring)
    quiet, sensitive, unplayed, plain, *_ = (answer.word for answer in familiar(ann))
    decide([quiet], Status.QUIET, by=rita.user, reason="Rude")
    decide([sensitive, unplayed], Status.SENSITIVE, by=rita.user, reason="Rude")
    assert set(attribute(ann.play(quiet, sensitive, plain), "data-verdict")) == {"accepted"}
    assert quiet not in attribute(bob.send(), "data-found")
    screens = [party.page(), party.news("Bob"), party.end(), party.news("Bob")]
    names = ("data-find", "data-lone", "data-longest", "data-missed")
    shown = {word for screen in screens for name in names for word in attribute(screen, name)}
    assert plain in shown
    assert not shown & {quiet, sensitive, unplayed}


def test_a_family_site_keeps_a_sensitive_word_out_of_names_and_a_teams_list(settings, party, rita):
    settings.FAMILY = True
    ann, bob = party.start(game="hive", scoring="team")
    sensitive, plain, *_ = (answer.word for answer in familiar(ann))
    ann.play(sensitive, plain)
    party.join(sensitive)
    decide([sensitive], Status.SENSITIVE, by=rita.user, reason="Rude")
    pages = [bob.send(), party.page(), party.page(party.ann), party.end(), party.page(party.ann)]
    pages.append(party.host.get(f"{party.address}results.csv"))
    assert {sensitive, plain} & words_in(*pages) == {plain}
    assert "isn’t allowed" in party.post("join", new_browser(), nickname=sensitive).text
