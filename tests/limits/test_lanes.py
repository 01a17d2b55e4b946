from concurrent.futures import ThreadPoolExecutor, as_completed
from threading import Event

import pytest
from django.urls import reverse

from puzzles.limits import lanes
from puzzles.limits.lanes import TURNED_AWAY, Lanes, lane_for

KEY = "00000000-0000-4000-8000-000000000000"


@pytest.mark.parametrize(
    ("method", "path", "lane"),
    [
        ("POST", f"/hunt/play/{KEY}/moves/", lanes.QUICK),
        ("GET", "/hunt/readout/", lanes.QUICK),
        ("GET", "/nowhere/", lanes.QUICK),
        ("GET", "/accounts/login/", lanes.QUICK),
        ("POST", "/accounts/login/", lanes.PASSWORDS),
        ("POST", "/accounts/signup/", lanes.PASSWORDS),
        ("POST", "/accounts/password/reset/", lanes.ERRANDS),
        ("POST", "/admin/lexicon/word/import/", lanes.ERRANDS),
        ("POST", "/accounts/download/", lanes.ERRANDS),
        ("POST", "/accounts/delete/", lanes.PASSWORDS),
        ("GET", "/chute/daily/", lanes.PUZZLES),
        ("GET", f"/hunt/play/{KEY}/", lanes.PUZZLES),
        ("GET", f"/hunt/play/{KEY}/words/", lanes.PUZZLES),
        ("GET", "/admin/lexicon/word/export/", lanes.ERRANDS),
        ("GET", "/admin/lexicon/word/", lanes.ERRANDS),
        ("GET", "/hunt/solver/", lanes.SEARCHES),
        ("GET", reverse("chute-advice", args=[KEY]), lanes.SEARCHES),
    ],
)
def test_each_request_has_its_lane(method, path, lane):
    assert lane_for(method, path) is lane


def test_a_full_lane_turns_the_next_away_and_leaves_the_others_free():
    finish = Event()

    def application(environ, start_response):
        if TURNED_AWAY in environ:
            return [b"refused"]
        if environ["PATH_INFO"] == "/accounts/login/":
            finish.wait(60)
        return [b"served"]

    site, places = Lanes(application), lanes.PASSWORDS.places

    def post(path):
        return site({"REQUEST_METHOD": "POST", "PATH_INFO": path}, None)[0]

    with ThreadPoolExecutor(places + 1) as threads:
        logins = [threads.submit(post, "/accounts/login/") for _ in range(places + 1)]
        assert next(as_completed(logins)).result() == b"refused"
        assert post("/") == b"served"
        assert sum(login.done() for login in logins) == 1
        finish.set()
    assert [login.result() for login in logins].count(b"served") == places
    assert post("/accounts/login/") == b"served"


def test_a_request_that_was_turned_away_is_told_when_to_return(guest):
    response = guest.get("/", **{TURNED_AWAY: True})
    assert (response.status_code, response["Retry-After"]) == (429, "5")
    assert "very busy" in response.text
