import json
import os
import subprocess
import sys
from io import BytesIO, TextIOWrapper

import pytest
from django.core.management import CommandError, call_command

from lexicon.models import Change


@pytest.fixture
def words(transactional_db, small_lists, capsys):
    def run(*arguments):
        call_command("words", *map(str, arguments))
        return capsys.readouterr().out

    return run


@pytest.fixture
def file(tmp_path):
    path = tmp_path / "new.txt"
    path.write_text("Ruzz\ntea\nZarf\ndon't\n")
    return path


def test_a_dry_run_reports_and_stores_nothing(words, file):
    record = json.loads(words("import", file, "--status", "valid", "--dry-run", "--json"))
    assert record["words"] == ["ruzz", "tea", "zarf"]
    assert record["skipped"] == [{"line": 4, "text": "don't", "reason": "has an apostrophe"}]
    assert [record[key] for key in ["added", "protected", "unchanged"]] == [
        ["ruzz"],
        ["tea"],
        ["zarf"],
    ]
    assert not Change.objects.exists()


def test_import_export_and_undo(words, file):
    output = words("import", file, "--status", "familiar")
    assert "Change from valid to familiar: 1 (zarf)" in output
    assert words("export", "--status", "familiar") == "app\nruzz\nseat\ntea\nzarf\n"
    assert "Nothing to change" in words("import", file, "--status", "familiar")
    assert json.loads(words("changes", "--json"))["reason"] == "Imported from new.txt"
    assert "(undone)" in words("undo", output.split()[-1])
    assert words("export", "--status", "familiar") == "app\nseat\ntea\n"


def test_an_ambiguous_file_names_the_choices(words, file):
    file.write_text("ruzz,noun\nyeet,verb\n")
    with pytest.raises(CommandError, match=r"--column: 1 \('ruzz, yeet'\) or 2"):
        words("import", file, "--status", "valid")
    assert "(noun, verb)" in words(
        "import", file, "--status", "valid", "--column", "2", "--no-headings"
    )


def test_the_command_asks_about_headings_and_changes_nothing_meanwhile(words, file):
    file.write_text("Monday;Tuesday\nruzz;yeet\n")
    command = ["import", file, "--status", "valid", "--column", "all"]
    with pytest.raises(CommandError, match=r"headings: Monday, Tuesday\. Add --headings"):
        words(*command)
    assert not Change.objects.exists()
    assert "Add as valid: 2 (ruzz, yeet)" in words(*command, "--headings")


def test_the_command_stops_at_a_stray_byte_and_names_the_remedy(words, file):
    file.write_bytes("fête\npiñata\n".encode() + b"x\xff")
    with pytest.raises(CommandError, match=r"line 1 comes out garbled.*--encoding utf-8"):
        words("import", file, "--status", "valid")
    assert "(fete, pinata)" in words("import", file, "--status", "valid", "--encoding", "utf-8")


def test_the_command_says_what_it_read_left_out_and_respelt(words, file):
    file.write_bytes("Word;Plural;More\naño;años;yeet".encode("cp850"))
    choices = ["--column", "word", "--column", "3", "--encoding", "cp850"]
    output = words("import", file, "--status", "valid", *choices)
    assert "Left out column 2, with 1 entry: 'Plural: años'" in output
    assert "Line 2: 'año' is read as ano" in output
    assert "(ano, yeet)" in output


def test_the_report_survives_a_terminal_with_no_accents(words, file, monkeypatch):
    file.write_bytes("café".encode())
    monkeypatch.setattr(sys, "stdout", TextIOWrapper(output := BytesIO(), "ascii"))
    words("import", file, "--status", "valid")
    sys.stdout.flush()
    assert rb"caf\xe9" in output.getvalue()


def test_an_undo_says_which_change_still_holds_a_word(words, file):
    first = words("import", file, "--status", "quiet").split()[-1]
    second = words("import", file, "--status", "blocked").split()[-1]
    assert f"Change {second} still keeps “ruzz”, “tea”, “zarf” blocked." in words("undo", first)


def test_failures_name_their_cause(words, tmp_path):
    with pytest.raises(CommandError, match=r"Cannot read .*absent\.txt: No such file"):
        words("import", tmp_path / "absent.txt", "--status", "valid")
    with pytest.raises(CommandError, match="no change 7"):
        words("undo", 7)


@pytest.mark.server
def test_the_lexicon_and_the_command_work_on_an_empty_data_folder(tmp_path, lists_folder, file):
    environment = os.environ | {
        "LETTERLOFT_DATA_DIR": str(tmp_path / "data"),
        "LETTERLOFT_WORDLISTS": str(lists_folder),
        "DJANGO_SETTINGS_MODULE": "puzzles.settings",
        "DATABASE_URL": "",
    }

    def manage(*arguments):
        command = [sys.executable, "manage.py", *map(str, arguments)]
        return subprocess.run(command, env=environment, capture_output=True, check=True).stdout

    ask = "from lexicon.live import *; print(current_lexicon().status('ruzz'))"
    assert manage("shell", "-v0", "-c", ask).strip() == b"None"
    assert json.loads(manage("words", "import", file, "--status", "quiet", "--json"))["change"] == 1
    assert manage("shell", "-v0", "-c", ask).strip() == b"quiet"


def test_sensitive_words_are_imported_exported_and_protected(words, file):
    words("import", file, "--status", "sensitive")
    assert words("export", "--status", "sensitive") == "ruzz\ntea\nzarf\n"
    assert "Skip, so as to stay sensitive: 3" in words("import", file, "--status", "familiar")
