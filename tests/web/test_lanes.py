import pytest
from django.urls import reverse

from puzzles.web import lanes
from puzzles.web.lanes import lane_for

KEY = "00000000-0000-4000-8000-000000000000"


@pytest.mark.parametrize(
    ("method", "path", "lane"),
    [
        ("POST", f"/hunt/play/{KEY}/moves/", lanes.QUICK),
        ("GET", "/hunt/readout/", lanes.SHEDDABLE),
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
    assert lane_for(method, path)[0] is lane
