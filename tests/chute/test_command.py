import json
import sys
from io import StringIO

import pytest
from django.core.management import CommandError, call_command, execute_from_command_line

from puzzles.games.chute import counting


def run(*arguments):
    output = StringIO()
    call_command("chute", *arguments, stdout=output)
    return output.getvalue()


def record(*arguments):
    return json.loads(run(*arguments, "--json"))


def test_solve_gives_each_cell_as_column_and_row():
    assert record("solve", ",,j,ug") == {
        "clearable": True,
        "route": [{"word": "jug", "path": [[2, 0], [3, 0], [3, 1]]}],
    }
    assert record("solve", "ca,,t,") == {"clearable": False, "route": []}
    assert "jug" in run("solve", ",,j,ug")


@pytest.mark.parametrize("flags", [[], ["--plain"]])
def test_count(flags):
    expected = {"remaining_tile": 1, "word_and_tile": 1, "exact_path": 1, "states": 1}
    assert record("count", ",z,i,p", *flags) == expected


def test_count_without_numba_says_so_and_still_counts(monkeypatch, capsys):
    monkeypatch.delattr(counting, "compiled", raising=False)
    monkeypatch.setitem(sys.modules, "puzzles.games.chute.counting.compiled", None)
    assert "exact path:      1" in run("count", ",z,i,p")
    assert "'.[analysis]'" in capsys.readouterr().err


def test_count_says_how_much_memory_a_whole_board_needs():
    with pytest.raises(CommandError, match=r"about 5,3\d\d MB.*limit of 1,024 MB.*--memory-limit"):
        run("count", "qqqqqqqq,zzzzzzzq,xxxxxxxx,jjjjjjjj")


def test_rate_repeats_from_its_seed():
    first, again, other = (
        record("rate", "ea,ts,ar,e", "--playouts", "200", "--seed", seed) for seed in "aab"
    )
    assert first == again != other
    assert first["playouts"] == 200
    assert f"Estimated {first['label']}" in run("rate", "ea,ts,ar,e", "--playouts=200", "--seed=a")


@pytest.mark.parametrize("action", ["solve", "count", "rate"])
@pytest.mark.parametrize(
    ("columns", "cause"),
    [("a,b,c,d,e", "not 5"), ("abcdefghi,a,b,c", "9 tiles"), (",1,2,3", "holds '1'")],
)
def test_bad_columns_get_one_line(action, columns, cause, capsys):
    with pytest.raises(SystemExit) as stopped:
        execute_from_command_line(["letterloft", "chute", action, columns, "--json"])
    output, errors = capsys.readouterr()
    assert stopped.value.code
    assert not output
    (line,) = errors.splitlines()
    assert cause in line
