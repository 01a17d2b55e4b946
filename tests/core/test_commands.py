import json
import subprocess
from io import StringIO

import pytest
from django.core.management import CommandError, call_command

from puzzles.kit import spell
from tests.support.harness import MANAGE


def run(*arguments):
    out = StringIO()
    call_command(*arguments, stdout=out)
    return out.getvalue()


def records(*arguments):
    return [json.loads(line) for line in run(*arguments, "--json").splitlines()]


@pytest.mark.parametrize(
    ("slug", "keys"),
    [
        ("hunt", {"letters", "planted", "par"}),
        ("wheel", {"letters", "centre", "pool", "targets"}),
        ("hive", {"letters", "centre", "pool", "targets"}),
        ("chute", {"columns", "routes"}),
    ],
)
def test_deal(slug, keys):
    dealt = records(slug, "deal", "--number", "9", "--count", "2")
    assert [record["number"] for record in dealt] == [9, 10]
    assert keys <= dealt[0].keys()
    assert "number: 9" in run(slug, "deal", "--number", "9")


def test_hunt_solve_takes_a_grid_as_people_write_it():
    [solved] = records("hunt", "solve", "QUI-", "xzt, xxe")
    assert {"quit", "quite"} <= {entry["word"] for entry in solved["words"]}
    assert all(spell("quixztxxe", entry["path"]) == entry["word"] for entry in solved["words"])
    assert solved["points"] == sum(entry["points"] for entry in solved["words"])


@pytest.mark.parametrize(
    ("slug", "letters", "points"), [("wheel", "creations", 25), ("hive", "kitchen", 14)]
)
def test_rack_solve(slug, letters, points):
    [solved] = records(slug, "solve", letters.upper(), "--centre", "T")
    assert {"word": letters, "points": points, "familiar": True} in solved["words"]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("hunt solve abcde", "not 5"),
        ("hunt solve abcdefgh1", "not '1'"),
        ("hunt deal --mode huge --number 1", "invalid choice"),
        ("hunt deal --number x", "not a whole number"),
        ("wheel solve creation --centre c", "not 8"),
        ("wheel solve creations --centre z", "centre must be one of"),
        ("hive solve aabcdef --centre a", "different"),
    ],
)
def test_bad_input_gets_one_line(line, cause):
    with pytest.raises(CommandError, match=cause) as error:
        run(*line.split())
    assert "\n" not in str(error.value)


@pytest.mark.server
def test_a_missing_argument_gets_one_line_and_no_usage():
    done = subprocess.run([*MANAGE, "hunt", "deal"], capture_output=True, text=True)
    assert (done.returncode, done.stdout) == (2, "")
    assert done.stderr == "Error: the following arguments are required: --number\n"
