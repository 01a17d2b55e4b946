import re

import pytest

from puzzles.accounts.models import Player
from puzzles.core.registry import games
from puzzles.web.rates import DOWNLOADS

URL = "/accounts/download/"


def test_it_holds_the_account_its_rounds_and_their_moves(carol):
    carol.post("/accounts/", {"time_zone": "Europe/Oslo"})
    table = carol.open("/wheel/small/7/")
    words = [answer.word for answer in table.answers[:3]]
    table.play(*words)
    table.end()

    response = carol.post(URL)
    assert re.fullmatch(
        r'attachment; filename="letterloft-[\d-]{10}\.json"', response["Content-Disposition"]
    )
    data = response.json()
    assert (data["account"]["username"], data["account"]["emails"]) == (
        "carol",
        ["carol@example.org"],
    )
    assert data["player"]["time_zone"] == "Europe/Oslo"
    [round_] = data["rounds"]
    assert [round_["puzzle"][name] for name in ("game", "mode", "number")] == ["wheel", "small", 7]
    assert [move["word"] or move["kind"] for move in round_["moves"]] == [*words, "end"]
    assert round_["score"] == sum(move["points"] for move in round_["moves"]) > 0
    assert carol.user.password not in response.text


@pytest.mark.parametrize("game", games())
def test_an_open_round_gives_no_answer_away(alice, game):
    table = alice.open(f"/{game}/{games()[game].daily_mode}/1/")
    table.start()
    table.send({"kind": "hint", "at": "0:0"})
    [round_] = alice.post(URL).json()["rounds"]
    assert round_["puzzle"]["game"] == game
    words = set(re.findall("[a-z]+", str(round_)))
    names = set(re.findall("[a-z]+", str([*round_, *round_["puzzle"], *round_["moves"][0]])))
    assert not (words - names - {"start", "hint", "practice"}) & {
        answer.word for answer in table.answers
    }


def test_a_guest_gets_their_own_rounds_and_nobody_elses(guest, alice):
    alice.open("/wheel/daily/").win()
    guest.open("/hive/daily/").start()
    data = guest.post(URL).json()
    assert data["account"] is None
    assert [(each["puzzle"]["game"], len(each["moves"])) for each in data["rounds"]] == [
        ("hive", 1)
    ]


def test_a_visitor_with_nothing_stored_stays_that_way(guest):
    assert set(guest.post(URL).json()) == {"format", "exported_at"}
    assert not Player.objects.exists()


def test_downloads_are_limited(alice):
    statuses = [alice.post(URL).status_code for _ in range(DOWNLOADS.per_browser + 1)]
    assert (statuses[0], statuses[-1]) == (200, 429)


def test_wrong_method(alice):
    assert alice.get(URL).status_code == 405
