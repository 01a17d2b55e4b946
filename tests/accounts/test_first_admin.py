import shlex
import sys

import pytest

from puzzles.accounts.first_admin import first_admin_advice

pytestmark = pytest.mark.django_db


@pytest.fixture
def installed(tmp_path, monkeypatch):
    program = tmp_path / "my tools" / "letterloft"
    program.parent.mkdir()
    program.touch(mode=0o755)
    monkeypatch.setattr(sys, "argv", [str(program), "serve"])
    monkeypatch.delenv("LETTERLOFT_DATA_DIR")
    return program


def command():
    return shlex.split(first_admin_advice().splitlines()[1])


def test_a_command_on_the_path_goes_by_its_name(installed, monkeypatch):
    monkeypatch.setenv("PATH", str(installed.parent))
    assert command() == ["letterloft", "createsuperuser"]


def test_a_command_off_the_path_is_given_in_full(installed):
    assert command() == [str(installed), "createsuperuser"]


def test_a_checkout_names_its_python_and_its_data_folder(monkeypatch, settings, tmp_path):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "argv", ["./manage.py", "serve"])
    assert command() == [
        f"LETTERLOFT_DATA_DIR={settings.DATA_DIR}",
        sys.executable,
        str(tmp_path / "manage.py"),
        "createsuperuser",
    ]


def test_the_databases_password_is_not_printed(monkeypatch):
    monkeypatch.setenv("DATABASE_URL", "postgres://loft:hunter2@localhost/loft")
    assert "DATABASE_URL" in first_admin_advice()
    assert "hunter2" not in first_admin_advice()


def test_the_advice_stops_once_there_is_an_admin(django_user_model):
    django_user_model.objects.create_user("player")
    assert first_admin_advice()
    django_user_model.objects.create_superuser("owner")
    assert first_admin_advice() == ""
