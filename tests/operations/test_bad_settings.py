import random
import re
import socket
from runpy import run_path

import pytest
from django.core.exceptions import ImproperlyConfigured
from django.core.management import CommandError
from django.test import override_settings

from puzzles.operations.addresses import reserve_port
from puzzles.operations.checks import stop_on_bad_settings
from puzzles.operations.secret import check_secret_key, is_guessable
from tests.support.harness import ROOT, Site

SETTINGS = str(ROOT / "puzzles" / "settings.py")


def read_settings():
    """As a start reads and checks them."""
    read = {name: value for name, value in run_path(SETTINGS).items() if name.isupper()}
    ours = ("SITE_NAME", "FOOTER", "HSTS", "PUBLIC_URL", "WORDLISTS_DIR", "DEFAULT_FROM")
    with override_settings(**{name: read[name] for name in read if name.startswith(ours)}):
        stop_on_bad_settings()
    return read


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("DATABASE_URL", "letterloft"),
        ("DATABASE_URL", "mysql://me:hunter2@host/name"),
        ("DATABASE_URL", "postgres://me:hunter2@host"),
        ("DATABASE_URL", "postgres://me:hunter2@host:port/name"),
        ("DATABASE_URL", "postgres://me:hunter2#1@host/name"),
        ("DATABASE_URL", "sqlite://:memory:"),
        ("REDIS_URL", "localhost:6379"),
        ("REDIS_URL", "redis://:hunter2@host:99999"),
        ("EMAIL_URL", "mail.example.org"),
        ("EMAIL_URL", "smtp://"),
        ("EMAIL_URL", "smtps://me:hunter2@host:587"),
        ("LETTERLOFT_URL", "words.example.org"),
        ("LETTERLOFT_URL", "https://example.org/words?x=1"),
        ("LETTERLOFT_URL", "https://example.org/my words"),
        ("LETTERLOFT_URL", "https://example.org/a/../b"),
        ("LETTERLOFT_URL", "https://example.org//words"),
        ("LETTERLOFT_URL", "https://example.org:99999"),
        ("LETTERLOFT_EMBED_ORIGINS", "*"),
        ("LETTERLOFT_EMBED_ORIGINS", "on"),
        ("LETTERLOFT_EMBED_ORIGINS", "https://*.org"),
        ("LETTERLOFT_EMBED_ORIGINS", "ftp://news.example"),
        ("LETTERLOFT_EMBED_ORIGINS", "https://news.example:99999"),
        ("LETTERLOFT_HSTS", "on"),
        ("LETTERLOFT_HSTS", "preload"),
        ("LETTERLOFT_SITE_NAME", "Two\nlines"),
        ("LETTERLOFT_SITE_NAME", "x" * 61),
        ("LETTERLOFT_FOOTER_URL", "javascript:alert(1)"),
        ("LETTERLOFT_FOOTER_URL", "example.org"),
        ("LETTERLOFT_FOOTER_TEXT", "A link to nowhere"),
        ("LETTERLOFT_LOGO", "no-such-file.png"),
        ("LETTERLOFT_LOGO", __file__),
        ("LETTERLOFT_LOGO", "~no-such-user/logo.png"),
        ("LETTERLOFT_DATA_DIR", "~no-such-user/data"),
        ("LETTERLOFT_GAMES", ","),
        ("LETTERLOFT_URL", "https://[::1"),
        ("LETTERLOFT_TRUSTED_PROXIES", "nginx"),
        ("LETTERLOFT_LIMIT_FACTOR", "0"),
        ("LETTERLOFT_OIDC_ONLY", "perhaps"),
        ("LETTERLOFT_FAMILY", "oui"),
        ("LETTERLOFT_FIRST_DATE", "31/01/2027"),
        ("LETTERLOFT_TIME_ZONE", "London"),
        ("LETTERLOFT_EMAIL_FROM", "nobody"),
        ("LETTERLOFT_WORDLISTS", "no-such-folder"),
    ],
)
def test_a_bad_value_is_named_and_no_password_is_shown(monkeypatch, name, value):
    monkeypatch.setenv(name, value)
    with pytest.raises(ImproperlyConfigured, match=name) as caught:
        read_settings()
    assert "hunter2" not in str(caught.value)


@pytest.mark.parametrize("value", ["$HOME", r"a\$b$$c"])
def test_a_dollar_sign_arrives_as_written(monkeypatch, value):
    monkeypatch.setenv("LETTERLOFT_SITE_NAME", value)
    assert read_settings()["SITE_NAME"] == value


def test_the_public_address_is_written_as_a_browser_writes_it(monkeypatch):
    monkeypatch.setenv("LETTERLOFT_URL", " HTTPS://Words.Example.org:443/ ")
    assert read_settings()["PUBLIC_URL"] == "https://words.example.org"


def test_the_path_keeps_its_case_and_loses_its_last_slash(monkeypatch):
    monkeypatch.setenv("LETTERLOFT_URL", "https://Example.org:8443/Year-5/words/")
    assert read_settings()["PUBLIC_URL"] == "https://example.org:8443"
    assert read_settings()["PUBLIC_PATH"] == "/Year-5/words"


@pytest.mark.parametrize(
    "key", ["...", "hunter2", "ab" * 40, "please-change-me-to-something-long-and-random"]
)
def test_a_guessable_key_stops_the_start(settings, key):
    settings.SECRET_KEY = key
    with pytest.raises(ImproperlyConfigured, match="openssl rand"):
        check_secret_key()


def test_a_random_key_is_not_guessable():
    dice = random.Random(1)
    assert not any(is_guessable(dice.randbytes(32).hex()) for _ in range(1000))


@pytest.mark.server
def test_an_unknown_game_is_one_line(tmp_path):
    site = Site(tmp_path, LETTERLOFT_GAMES="hive, chess")
    check_one_line(site.run("check"), "LETTERLOFT_GAMES must list some of hunt, .*, not 'chess'")


def check_one_line(done, cause):
    assert (done.returncode, done.stdout) == (1, "")
    assert re.fullmatch(f"Error: .*{cause}.*\n", done.stderr), done.stderr


@pytest.mark.server
@pytest.mark.parametrize("command", ["serve", "createsuperuser", "hive deal --number 1"])
def test_an_unreachable_database_is_one_line(tmp_path, command):
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        site = Site(tmp_path, DATABASE_URL=f"postgres://127.0.0.1:{deaf.getsockname()[1]}/x")
        port = ["--port", str(site.port)] if command == "serve" else []
        check_one_line(site.run(*command.split(), *port), "refused. Check DATABASE_URL")


@pytest.mark.server
def test_files_that_cannot_be_used_are_one_line(tmp_path):
    database = tmp_path / "letterloft.sqlite3"
    database.write_text("Not a database. " * 100)
    check_one_line(Site(tmp_path).run("cleanup"), "sqlite3: file is not a database")
    unwritable = Site(tmp_path, LETTERLOFT_DATA_DIR=str(database / "data"))
    check_one_line(unwritable.run("check"), "Cannot write to the data folder")
    check_one_line(Site(tmp_path, LETTERLOFT_WORDLISTS=str(tmp_path)).run("check"), "validation")


def test_a_port_is_refused_if_another_program_has_it_or_a_server_is_starting_on_it():
    with socket.create_server(("127.0.0.1", 0), reuse_port=True) as other:
        port = other.getsockname()[1]
        with pytest.raises(CommandError, match="already in use"), reserve_port("127.0.0.1", port):
            pass
    with reserve_port("localhost", port), pytest.raises(CommandError, match="already in use"):
        reserve_port("127.0.0.1", port).__enter__()


def test_every_variable_is_documented():
    read = re.findall(r'"(LETTERLOFT_\w+|\w+_URL)"', (ROOT / "puzzles/settings.py").read_text())
    page = (ROOT / "docs/settings.md").read_text()
    assert len(read) > 10
    assert [name for name in read if f"| `{name}` |" not in page] == []
