import pytest

from puzzles.core.models import Round
from tests.authoring.making import afresh, join, make, set_as_daily
from tests.embedding.readers import carry, reader
from tests.playing import attribute


@pytest.fixture
def table():
    """A frame in which one word has been found."""
    table = reader().open("/embed/wheel/")
    table.play(table.answers[0].word)
    return table


def test_a_round_moves_once_and_only_when_asked_and_nobody_becomes_the_reader(table, guest, bob):
    [link], framed = attribute(table.page, "data-carry"), Round.objects.get().player
    assert table.browser.defaults["HTTP_LETTERLOFT_READER"] not in table.page.text
    assert "If someone sent you this link" in guest.get(link).text
    assert Round.objects.get().player == framed

    assert attribute(carry(table, guest), "data-found") == [table.answers[0].word]
    assert Round.objects.get().player != framed
    assert table.browser.open("/embed/wheel/").page.context["state"].round is None
    assert "moved already" in carry(table, bob).text


@pytest.mark.parametrize("who", ["guest", "alice"])
def test_it_is_joined_with_a_round_on_the_site(table, request, who):
    browser = request.getfixturevalue(who)
    words = [each.word for each in table.answers[:2]]
    browser.open("/wheel/daily/").play(words[1])
    assert set(attribute(carry(table, browser), "data-found")) == set(words)
    assert Round.objects.get().ranked == (who == "alice")


def test_it_never_costs_an_account_its_place(table, alice, time_machine):
    table.win()
    table.end()
    time_machine.move_to("2027-03-01T13:00Z")
    alice.open("/wheel/daily/").play(table.answers[-1].word)
    before = list(Round.objects.order_by("pk").values())
    assert "would lose its place" in carry(table, alice).text
    assert list(Round.objects.order_by("pk").values()) == before


def test_a_ticket_is_for_one_puzzle_and_two_days(table, guest, time_machine):
    other = table.browser.open("/embed/hive/")
    other.play(other.answers[0].word)
    ticket = attribute(table.page, "data-carry")[0].partition("#")[2]
    assert "too old" in guest.post(f"/keep/hive/{other.puzzle.key}/", {"ticket": ticket}).text
    time_machine.move_to("2027-03-03T12:01Z")
    assert "too old" in carry(table, guest).text


def test_an_authored_round_goes_on_under_a_nickname(alice, guest):
    authored = make(alice, "education", "wheel")
    table = reader().open(f"/embed/p/{authored.code}/")
    table.play("education")
    assert "Your nickname" in carry(table, guest).text
    assert attribute(join(authored, browser=guest).page, "data-found") == ["education"]


def test_having_played_an_authored_puzzle_in_a_frame_unranks_its_daily(alice, bob, rita):
    authored = make(alice, "education", "wheel")
    table = reader().open(f"/embed/p/{authored.code}/")
    table.play("education")
    set_as_daily(rita, authored, "2027-03-05")
    carry(table, bob)
    assert bob.user in afresh(authored).daily.previewed_by.all()
