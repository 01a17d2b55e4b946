import pytest

from puzzles.screening.names import HIDDEN
from puzzles.together.duels.models import Nickname
from tests.duels.duelling import accept, challenge, page, play
from tests.together import MARKUP, log_in, preview, rule, shows_markup_as_text


def name(browser, duel, nickname, action="nickname"):
    return browser.post(f"{duel.get_absolute_url()}{action}/", {"name": nickname})


def rival_name(browser, duel):
    return page(browser, duel).context["standing"].rival_name


def test_a_guest_gives_changes_and_drops_a_nickname(alice, guest):
    duel = challenge(alice)
    name(guest, duel, " Zoë \u202e K ", "accept")
    assert rival_name(alice, duel) == "Zoë K"
    name(guest, duel, "Zo")
    assert rival_name(alice, duel) == "Zo"
    name(guest, duel, "")
    assert rival_name(alice, duel) == "Guest"


def test_an_invitation_names_the_guest_who_sent_it(alice, guest):
    duel = challenge(guest)
    assert preview(page(alice, duel))["title"].startswith("A friend challenges")
    name(guest, duel, "Sam")
    assert preview(page(alice, duel))["title"].startswith("Sam challenges")


@pytest.mark.parametrize(
    ("bad", "reason"),
    [("!!", "one letter"), ("x" * 25, "at most 24"), ("z0rblat", "isn’t allowed")],
)
def test_a_bad_nickname_is_refused_with_the_reason_and_takes_no_seat(alice, guest, bad, reason):
    rule("zorblat")
    duel = challenge(alice)
    refusal = name(guest, duel, bad, "accept").text
    assert reason in refusal
    assert f'value="{bad}"' in refusal
    duel.refresh_from_db()
    assert duel.has_free_seat
    accept(guest, duel)
    assert reason in name(guest, duel, bad).text
    assert not Nickname.objects.exists()


def test_a_nickname_stays_text_and_is_hidden_once_blocked(alice, guest):
    duel = challenge(guest)
    name(guest, duel, MARKUP)
    assert shows_markup_as_text(page(guest, duel))
    assert shows_markup_as_text(page(alice, duel))
    accept(alice, duel)
    play(alice, duel, 1)
    for url in ("/", "/duels/", duel.get_absolute_url(), duel.puzzle.get_absolute_url()):
        assert shows_markup_as_text(alice.get(url))
    name(guest, duel, "Zorblat")
    rule("zorblat")
    assert rival_name(alice, duel) == HIDDEN


def test_a_nickname_is_in_the_download_and_follows_a_login(alice, bob, guest):
    duel = challenge(alice)
    name(guest, duel, "Bobby", "accept")
    assert guest.post("/accounts/download/").json()["nickname"] == "Bobby"
    log_in(guest, bob)
    assert rival_name(alice, duel) == "Bobby"
    assert "Save nickname" in page(guest, duel).text
    name(guest, duel, "")
    assert rival_name(alice, duel) == "bob"
